#pragma once

#include "session/playbook.h"
