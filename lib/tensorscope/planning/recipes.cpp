#include <tensorscope/planning/recipes.h>

#include <cassert>

namespace tensorscope {

Assignment assignmentOf(const CheckpointPtr& model, const AppliedRecipe& applied) {
    assert(applied.preview->tensors.size() == model->tensors.size());
    Assignment assignment(model);
    for (TensorIndex i = 0; i < model->tensors.size(); ++i) {
        const TensorType* wanted = applied.preview->tensors[i].type;
        // This leaves a companion as it is, and so does every quantizer.
        if (wanted != model->tensors[i].type)
            assignment.quantize(i, *wanted);
    }
    return assignment;
}

Result<ExportedRecipe> recipeOf(const Assignment& assignment, RecipeFormat format, const QString& fileName) {
    TS_TRY(checkComplete(assignment.base()));
    return exportRecipe(*assignment.preview(), format, fileName);
}

} // namespace tensorscope
