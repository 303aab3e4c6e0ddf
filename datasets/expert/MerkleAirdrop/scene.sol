// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface MerkleAirdrop {
    function claim(uint256 index, address account, uint256 amount, bytes32[] calldata proof) external;
    function isClaimed(uint256 index) external view returns (bool);
    function sweep(address to) external;
}

contract Airdrop is Scene {
    MerkleAirdrop drop;
    Token token;
    address[4] accounts;
    uint256[4] amounts;
    bytes32[4] leaves;

    function story() internal override {
        address owner = party("owner");
        token = coin("token", Hooks.Recipient);
        accounts = [party("alice"), party("bob"), party("carol"), stranger];
        uint256 total = 0;
        for (uint256 i = 0; i < 4; i++) {
            total += amounts[i] = amount(1e18, 1e21);
            leaves[i] = keccak256(bytes.concat(keccak256(abi.encode(i, accounts[i], amounts[i]))));
        }
        uint256 deadline = block.timestamp + 30 days;
        bytes32 root = parent(parent(leaves[0], leaves[1]), parent(leaves[2], leaves[3]));
        drop = MerkleAirdrop(deploy("MerkleAirdrop", owner, abi.encode(token, root, deadline)));
        notAfter(deadline);

        step("the owner funds the airdrop, and publishes the list", owner);
        token.transfer(address(drop), total);
        for (uint256 i = 0; i < 4; i++) overheard(abi.encodeCall(drop.claim, (i, accounts[i], amounts[i], proof(i))));
        strangerMayGain(address(token), amounts[3]);
        claim("alice claims", 0);
        claim("bob claims", 1);
        check("the deadline nears");

        waitUntil(deadline + 1);
        step("the owner sweeps what is left", owner);
        drop.sweep(owner);
        int256 kept = gained(owner, address(token)) + gained(accounts[2], address(token));
        expect(kept >= -int256(total - amounts[2]), "carol's part goes to her or back to the owner");
    }

    // Anyone may have claimed it for them.
    function claim(string memory text, uint256 i) private {
        step(text, accounts[i]);
        if (!drop.isClaimed(i)) drop.claim(i, accounts[i], amounts[i], proof(i));
        expectGain(accounts[i], address(token), amounts[i], "an entry is paid to its account");
    }

    function proof(uint256 i) private view returns (bytes32[] memory siblings) {
        siblings = new bytes32[](2);
        (siblings[0], siblings[1]) = (leaves[i ^ 1], parent(leaves[i ^ 2], leaves[i ^ 3]));
    }

    function parent(bytes32 a, bytes32 b) private pure returns (bytes32) {
        return keccak256(a < b ? abi.encode(a, b) : abi.encode(b, a));
    }
}
