// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface Collectible {
    function balanceOf(address owner) external view returns (uint256);
    function ownerOf(uint256 id) external view returns (address);
    function getApproved(uint256 id) external view returns (address);
    function isApprovedForAll(address owner, address operator) external view returns (bool);
    function approve(address to, uint256 id) external;
    function setApprovalForAll(address operator, bool approved) external;
    function transferFrom(address from, address to, uint256 id) external;
    function mint(address to, uint256 id) external;
    function burn(uint256 id) external;
}

contract Collecting is Scene {
    function story() internal override {
        (address minter, address alice, address bob) = (party("minter"), party("alice"), party("bob"));
        (uint256 kept, uint256 sold, uint256 given) = (amount(1, 3), amount(10, 1e30), amount(4, 9));
        Collectible nft = Collectible(deploy("Collectible", minter, ""));
        asset("collectibles", address(nft));

        step("the minter mints two tokens for alice", minter);
        nft.mint(alice, kept);
        nft.mint(alice, given);
        step("alice gives one to the stranger", alice);
        nft.transferFrom(alice, stranger, given);
        strangerMayGain(address(nft), 1);
        step("the minter mints a third", minter);
        nft.mint(alice, sold);
        step("alice approves bob for it, and makes the minter her operator", alice);
        nft.approve(bob, sold);
        nft.setApprovalForAll(minter, true);
        step("bob takes it", bob);
        nft.transferFrom(alice, bob, sold);

        step("alice burns the one that she kept", alice);
        expect(nft.ownerOf(kept) == alice && nft.ownerOf(sold) == bob, "tokens stay with their owners");
        expect(nft.balanceOf(alice) >= 1 && nft.balanceOf(bob) >= 1, "their tokens are counted");
        expect(nft.balanceOf(alice) + nft.balanceOf(bob) <= 3, "only the minter mints");
        expect(nft.getApproved(kept) == address(0) && nft.getApproved(sold) == address(0), "only an owner approves");
        expect(nft.isApprovedForAll(alice, minter), "alice's operator stays");
        expect(!nft.isApprovedForAll(alice, stranger), "only alice names her operators");
        expect(!nft.isApprovedForAll(bob, stranger), "only bob names his operators");
        nft.burn(kept);
    }
}
