#pragma once

#include "station/rules/door.h"

namespace nodes {

inline constexpr station::Door door{
    "nodes", {810, 150, 1000, 404}, {800, 154, 1010, 218}, {905, 420}, "station/lamp-room"};

} // namespace nodes
