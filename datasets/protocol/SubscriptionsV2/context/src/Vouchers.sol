// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {ISubscriptions, Voucher} from "./ISubscriptions.sol";
import {Signing} from "./Signing.sol";
import {Store} from "./Store.sol";

// Checks vouchers, and keeps track of those that are no longer good.
abstract contract Vouchers is ISubscriptions, Store {
    using Signing for Voucher;

    bytes32 private immutable separator = Signing.domain("Subscriptions", "1");

    function revoke(Voucher calldata voucher) external {
        require(msg.sender == voucher.sponsor, "not the sponsor");
        revoked[voucher.hash()] = true;
    }

    function revokeUpTo(uint256 serial) external {
        require(serial > serialFloor[msg.sender], "already revoked");
        serialFloor[msg.sender] = serial;
    }

    function digestOf(Voucher calldata voucher) public view returns (bytes32) {
        return voucher.hash(separator);
    }

    function consume(Voucher calldata voucher, bytes calldata signature) internal {
        require(voucher.holder == address(0) || voucher.holder == msg.sender, "not the holder");
        require(block.timestamp <= voucher.deadline, "too late");
        require(voucher.serial != 0, "bad serial");

        bytes32 hash = digestOf(voucher);
        require(Signing.signer(hash, signature) == voucher.sponsor, "not signed by the sponsor");
        require(!revoked[hash] && voucher.serial >= serialFloor[voucher.sponsor], "revoked");

        bytes32 receipt = keccak256(signature);
        require(!redeemed[receipt], "already redeemed");
        redeemed[receipt] = true;
    }
}
