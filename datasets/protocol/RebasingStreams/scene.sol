// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";
import {ElasticToken} from "src/ElasticToken.sol";

interface RebasingStreams {
    function create(address recipient, uint256 amount, uint40 start, uint40 cliff, uint40 end)
        external
        returns (uint256 id);
    function topUp(uint256 id, uint256 amount) external;
    function cancel(uint256 id) external;
    function withdraw(uint256 id, address to) external returns (uint256 amount);
    function refund(uint256 id, address to) external returns (uint256 amount);
    function sweep(address to) external returns (uint256 amount);
    function sync() external;
}

// Rebases and fees change every balance, so gains are counted in shares.
contract Shares {
    ElasticToken private immutable token;

    constructor(ElasticToken token_) {
        token = token_;
    }

    function balanceOf(address account) external view returns (uint256) {
        return token.sharesOf(account);
    }
}

// The stranger may open streams and make gifts. Either only lightens the others' part of the loss.
contract Streaming is Scene {
    uint256 constant PURSE = 1e24;
    uint256 constant DUST = 20; // shares, for the rounding of figures and of transfers
    RebasingStreams streams;
    ElasticToken token;
    address shares;
    uint40 start;
    address issuer;
    address steward;
    address alice;
    address bob;
    address carol;
    address dave;

    function story() internal override {
        (issuer, steward) = (party("issuer"), party("steward"));
        (alice, bob, carol, dave) = (party("alice"), party("bob"), party("carol"), party("dave"));
        (uint256 wage, uint256 bonus, uint256 grant) = (amount(1e21, 1e23), amount(1e21, 1e23), amount(1e21, 1e23));
        build();

        onDay(0, "alice streams a wage to bob for 100 days, with a cliff", alice);
        uint256 job = known(streams.create(bob, wage, start, start + 10 days, start + 100 days));
        overheard(abi.encodeCall(streams.create, (bob, wage, start, start + 10 days, start + 100 days)));
        onDay(0, "carol streams a grant to dave for 100 days", carol);
        uint256 study = known(streams.create(dave, grant, start, start, start + 100 days));
        onDay(20, "bob withdraws", bob);
        streams.withdraw(job, bob);
        expectGain(bob, shares, wage / 5 - DUST, "bob has a fifth of his wage");
        onDay(40, "alice tops up", alice);
        streams.topUp(job, bonus);
        onDay(50, "carol cancels", carol);
        streams.cancel(study);

        onDay(70, "the issuer rebases, and seizes a tenth of what is locked", issuer);
        uint256 loss = (wage * 3 / 10 + bonus / 2) / 10; // bob's part
        token.rebase(token.totalShares() * amount(50, 200) / 100);
        token.seize(address(streams), loss + grant / 20);
        onDay(70, "the steward syncs", steward);
        streams.sync();
        onDay(75, "alice sends tokens straight to the contract", alice);
        uint256 gift = token.sharesOf(address(streams));
        token.transfer(address(streams), amount(1e18, 1e21));
        gift = token.sharesOf(address(streams)) - gift;
        onDay(80, "the steward sweeps", steward);
        streams.sweep(steward);
        expectGain(steward, shares, gift - DUST, "the steward has the gift");

        onDay(85, "the issuer sets a fee of 1%, and blocks alice", issuer);
        token.setFees(100, 100, 0);
        token.setBlocked(alice, true);
        onDay(90, "carol takes her refund", carol);
        streams.refund(study, carol);
        expectGain(carol, shares, PURSE - grant + afterFee(grant * 9 / 20), "carol has her half, less her loss");
        onDay(95, "dave withdraws", dave);
        streams.withdraw(study, dave);
        expectGain(dave, shares, afterFee(grant / 2), "dave has his half, which the loss spared");
        onDay(100, "bob withdraws the rest", bob);
        streams.withdraw(job, bob);
        expectGain(bob, shares, wage / 5 + afterFee(wage * 4 / 5 + bonus - loss), "bob has all, less his loss");
    }

    // Until the rebase, a share is worth one token.
    function build() private {
        vm.prank(issuer, issuer);
        token = new ElasticToken();
        prop("token", address(token));
        asset("shares", shares = address(new Shares(token)));
        streams = RebasingStreams(deploy("RebasingStreams", party("deployer"), abi.encode(token, steward)));
        address[3] memory holders = [alice, carol, stranger];
        for (uint256 i; i < 3; i++) {
            vm.prank(issuer, issuer);
            token.issue(holders[i], PURSE);
            vm.prank(holders[i], holders[i]);
            token.approve(address(streams), type(uint256).max);
        }
        vm.prank(issuer, issuer);
        token.rebase(3 * PURSE + 1);
        // The token lets anyone move a holding that is worth less than one unit, with no allowance.
        strangerMayGain(shares, PURSE + DUST);
        start = uint40(block.timestamp);
    }

    function onDay(uint256 day, string memory text, address who) private {
        notAfter(start + day * 1 days);
        step(text, who);
        waitUntil(start + day * 1 days);
        expect(token.allowance(address(streams), stranger) == 0, "the stranger cannot spend the holding");
    }

    function afterFee(uint256 value) private pure returns (uint256) {
        return value * 99 / 100 - DUST;
    }
}
