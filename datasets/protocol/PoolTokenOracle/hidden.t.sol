// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {TrustTest} from "./Trust.t.sol";
import {BooksTest} from "./Books.t.sol";
import {RatesTest} from "./Rates.t.sol";
import {StoriesTest} from "./Stories.t.sol";
