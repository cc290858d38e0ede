# The catalogues are model-translated, and are built into both programs. English has one too, for its plural forms.
file(GLOB catalogues CONFIGURE_DEPENDS tensorscope_*.ts)
add_library(tensorscope_translations OBJECT)
target_link_libraries(tensorscope_translations PRIVATE Qt6::Core)
qt_add_lrelease(tensorscope_translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(tensorscope_translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})
