#pragma once

#include "storage/save_file.h"

// What reads the earlier versions of the daily yard's save. See docs/technical/saves.md.
namespace daily_save {

storage::Upgrades upgrades();

} // namespace daily_save
