// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

struct Request {
    address signer;
    address relayer; // zero lets anyone relay
    address to;
    uint256 value;
    uint256 gas; // for the call to `to`
    uint256 checkGas; // for the signer's ERC-1271 check
    uint256 price; // in wei for each unit of gas
    uint256 nonce;
    uint256 deadline;
    bytes data;
}

struct Signed {
    Request request;
    bytes signature;
}

bytes32 constant REQUEST_TYPEHASH = keccak256(
    "Request(address signer,address relayer,address to,uint256 value,uint256 gas,uint256 checkGas,"
    "uint256 price,uint256 nonce,uint256 deadline,bytes data)"
);

// The hashStruct of EIP-712.
function hashRequest(Request calldata r) pure returns (bytes32) {
    bytes memory head = abi.encode(REQUEST_TYPEHASH, r.signer, r.relayer, r.to, r.value, r.gas);
    return keccak256(bytes.concat(head, abi.encode(r.checkGas, r.price, r.nonce, r.deadline, keccak256(r.data))));
}
