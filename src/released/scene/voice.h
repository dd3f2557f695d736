#pragma once

#include "platform/voice.h"
