// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Voucher} from "./ISubscriptions.sol";

library Signing {
    bytes32 private constant DOMAIN_TYPE =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes32 private constant VOUCHER_TYPE = keccak256(
        "Voucher(address sponsor,address holder,uint256 plan,uint256 periods,uint256 maxCost,uint256 serial,"
        "uint256 deadline)"
    );

    function domain(bytes memory name, bytes memory version) internal view returns (bytes32) {
        return keccak256(abi.encode(DOMAIN_TYPE, keccak256(name), keccak256(version), block.chainid, address(this)));
    }

    function hash(Voucher calldata voucher) internal pure returns (bytes32) {
        return keccak256(abi.encode(VOUCHER_TYPE, voucher));
    }

    function hash(Voucher calldata voucher, bytes32 separator) internal pure returns (bytes32) {
        return keccak256(abi.encodePacked("\x19\x01", separator, hash(voucher)));
    }

    function signer(bytes32 digest, bytes calldata signature) internal pure returns (address who) {
        (bytes32 r, bytes32 s, uint8 v) = split(signature);
        who = ecrecover(digest, v, r, s);
        require(who != address(0), "bad signature");
    }

    // Wallets differ in what they send.
    function split(bytes calldata signature) internal pure returns (bytes32 r, bytes32 s, uint8 v) {
        require(signature.length == 64 || signature.length == 65, "bad length");
        (r, s) = abi.decode(signature, (bytes32, bytes32));
        if (signature.length == 65) {
            v = uint8(signature[64]);
        } else {
            v = uint8(uint256(s) >> 255);
            s = s << 1 >> 1;
        }
        if (v < 27) v += 27;
    }
}
