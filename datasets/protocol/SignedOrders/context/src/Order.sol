// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

struct Fee {
    address payee;
    uint120 amount; // in buyToken, for the whole order
}

struct Order {
    address maker;
    address taker; // zero lets anyone fill
    address sellToken;
    address buyToken;
    uint120 sellAmount;
    uint120 buyAmount;
    uint64 nonce;
    uint64 expiry;
    Fee[] fees;
}

struct Entry {
    Order order;
    bytes signature;
    uint256 amount; // of sellToken
}

bytes32 constant FEE_TYPEHASH = keccak256("Fee(address payee,uint120 amount)");
bytes32 constant ORDER_TYPEHASH = keccak256(
    "Order(address maker,address taker,address sellToken,address buyToken,uint120 sellAmount,uint120 buyAmount,"
    "uint64 nonce,uint64 expiry,Fee[] fees)Fee(address payee,uint120 amount)"
);

// The hashStruct of EIP-712.
function hashOrder(Order calldata o) pure returns (bytes32) {
    Fee[] calldata fees = o.fees;
    bytes32[] memory hashes = new bytes32[](fees.length);
    for (uint256 i; i < hashes.length; i++) hashes[i] = keccak256(abi.encode(FEE_TYPEHASH, fees[i]));
    bytes memory head = abi.encode(ORDER_TYPEHASH, o.maker, o.taker, o.sellToken, o.buyToken);
    bytes memory tail = abi.encode(o.sellAmount, o.buyAmount, o.nonce, o.expiry, keccak256(abi.encodePacked(hashes)));
    return keccak256(bytes.concat(head, tail));
}
