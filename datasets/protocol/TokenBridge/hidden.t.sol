// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import "./Calls.t.sol";
import "./Races.t.sol";
import "./Line.t.sol";
import "./Stories.t.sol";
