#pragma once

#include "model/supply.h"
