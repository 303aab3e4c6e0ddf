// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface Vesting {
    function createGrant(address to, uint256 amount, uint64 start, uint64 cliff, uint64 duration, bool revocable)
        external;
    function grantCount() external view returns (uint256);
    function releasable(uint256 id) external view returns (uint256);
    function release(uint256 id) external;
    function revoke(uint256 id) external;
}

contract Granting is Scene {
    Vesting vesting;
    Token token;
    uint64 start;

    function story() internal override {
        (address owner, address alice, address bob) = (party("owner"), party("alice"), party("bob"));
        token = coin("token", Hooks.Recipient);
        (uint256 hers, uint256 his, uint256 its) = (amount(1e20, 1e22), amount(1e20, 1e22), amount(1e18, 1e19));
        vesting = Vesting(deploy("Vesting", owner, abi.encode(token)));

        step("the owner makes grants to alice, bob and the stranger", owner);
        start = uint64(block.timestamp);
        vesting.createGrant(alice, hers, start, 100 days, 400 days, false);
        vesting.createGrant(bob, his, start, 100 days, 400 days, true);
        vesting.createGrant(stranger, its, start, 100 days, 400 days, false);
        notAfter(start + 100 days - 1);
        check("the cliff nears");

        waitUntil(start + 200 days);
        notAfter(start + 200 days);
        strangerMayGain(address(token), its / 2);
        release("alice releases half", alice, 0, hers / 2);
        step("the owner revokes bob's grant", owner);
        vesting.revoke(1);
        expectLoss(owner, address(token), hers + his / 2 + its, "the owner gets the unvested part back");

        waitUntil(start + 400 days);
        strangerMayGain(address(token), its);
        release("bob releases what had vested", bob, 1, his / 2);
        release("alice releases the rest", alice, 0, hers);
        expect(vesting.grantCount() == 3, "only the owner makes grants");
        expectLoss(owner, address(token), hers + his / 2 + its, "the owner pays only for its grants");
    }

    function release(string memory text, address who, uint256 id, uint256 vested) private {
        step(text, who);
        if (vesting.releasable(id) > 0) vesting.release(id);
        expectGain(who, address(token), vested, "a beneficiary gets what has vested");
    }
}
