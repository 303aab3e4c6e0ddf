// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// As much of ERC-721 as an auction needs.
contract Artwork {
    mapping(uint256 => address) public ownerOf;
    mapping(address => mapping(address => bool)) public isApprovedForAll;

    // Also approves the operator, which saves each test a transaction.
    function mint(address to, uint256 tokenId, address operator) external {
        require(ownerOf[tokenId] == address(0), "minted");
        ownerOf[tokenId] = to;
        isApprovedForAll[to][operator] = true;
    }

    function setApprovalForAll(address operator, bool approved) external {
        isApprovedForAll[msg.sender][operator] = approved;
    }

    function transferFrom(address from, address to, uint256 tokenId) external {
        require(ownerOf[tokenId] == from && to != address(0), "bad transfer");
        require(msg.sender == from || isApprovedForAll[from][msg.sender], "not approved");
        ownerOf[tokenId] = to;
    }
}
