#pragma once

// Released at this path. What it declared is in the model layer.
#include <tensorscope/model/tensor_place.h>
#include <tensorscope/model/tensor_role.h>
