// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface Ownership {
    function owner() external view returns (address);
    function transferOwnership(address newOwner) external;
    function renounceOwnership() external;
}

contract HandingOver is Scene {
    function story() internal override {
        (address alice, address bob) = (party("alice"), party("bob"));
        Ownership owned = Ownership(deploy("Ownership", alice, ""));

        step("alice hands over to bob", alice);
        expect(owned.owner() == alice, "the deployer is the owner");
        owned.transferOwnership(bob);

        step("bob renounces", bob);
        expect(owned.owner() == bob, "bob stays the owner");
        owned.renounceOwnership();

        check("the owner is read");
        expect(owned.owner() == address(0), "there is no owner, for good");
    }
}
