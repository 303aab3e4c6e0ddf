// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";
import {IToken, Market} from "src/Market.sol";
import {Throttle} from "src/Throttle.sol";
import {IVault} from "./helpers/IVault.sol";

// The stranger may rightly fill the small markets, use up the throttle, and share in gains. The last market always has
// room, and the governor's own supply keeps each market's units fine, so that DUST covers any slack.
contract Saving is Scene {
    uint256 constant SEED = 1e22;
    uint256 constant DUST = 1e12;
    IVault vault;
    Token token;
    Throttle throttle;
    Market[] markets;
    address governor;
    mapping(address => uint256) owned;
    // The last price seen, as a fraction.
    uint256 lastAssets = 1;
    uint256 lastShares = 1e6;

    function story() internal override {
        (address alice, address bob, address carol) = (party("alice"), party("bob"), party("carol"));
        (governor, token) = (party("governor"), coin("asset", Hooks.None));
        step("the governor opens three markets", governor);
        throttle = new Throttle();
        throttle.configure(uint128(SEED / 4), 1e15);
        for (uint256 i; i < 3; i++) {
            Throttle own = i < 2 ? throttle : Throttle(address(0));
            markets.push(new Market(IToken(address(token)), own, 1e18 + pick(1e18)));
            throttle.admit(address(markets[i]));
            prop(["first market", "second market", "third market"][i], address(markets[i]));
        }
        vault = IVault(deploy("StrategyVault", party("deployer"), abi.encode(token, markets)));
        // Nobody has the coin until the deployment, and the seed must come before the stranger's first turn.
        vm.startPrank(governor, governor);
        setTerms(0.01e18, 0.05e18);
        for (uint256 i; i < 3; i++) {
            token.approve(address(markets[i]), type(uint256).max);
            require(markets[i].supply(SEED) == Market.Code.Ok);
        }
        strangerMayGain(address(token), DUST);
        notAfter(block.timestamp + 365 days);

        act("alice deposits", alice);
        uint256 assets = amount(SEED, 3 * SEED);
        uint256 shares = vault.convertToShares(assets - 4);
        owned[alice] = vault.previewDeposit(assets);
        expect(vault.deposit(assets, alice) == owned[alice], "deposit does as previewed");
        expect(owned[alice] >= shares, "alice gets her shares");
        act("carol sends the vault a gift, which stays idle", carol);
        token.transfer(address(vault), known(SEED / 10));
        strangerMayGain(address(token), SEED / 10 + DUST);
        act("the governor lends from each market", governor);
        for (uint256 i; i < 3; i++) markets[i].lend(SEED);
        strangerMayGain(address(token), SEED / 5); // the gift, and more interest than the story has time for
        waitUntil(block.timestamp + 30 days);
        notAfter(block.timestamp + 30 days);
        act("bob mints", bob);
        assets = amount(SEED, 3 * SEED);
        owned[bob] = known(vault.convertToShares(assets));
        vault.mint(owned[bob], bob);
        expectLoss(bob, address(token), assets + 4, "bob pays what his shares are worth");

        act("alice approves carol", alice);
        vault.approve(carol, owned[alice]);
        act("carol withdraws some of alice's savings", carol);
        assets = vault.maxWithdraw(alice);
        assets = (assets < SEED ? assets : SEED) / 2;
        if (assets > DUST) {
            shares = vault.convertToShares(assets * 100 / 94 + DUST) + 1;
            uint256 burned = vault.withdraw(assets, carol, alice);
            expect(burned <= shares, "alice pays no more than the markets' fees");
            expect(gained(carol, address(token)) + int256(SEED / 10) >= int256(assets), "carol is paid");
            owned[alice] -= burned;
        }

        act("the governor writes off a part of a loan", governor);
        markets[pick(3)].writeOff(SEED / 10);
        (lastAssets, lastShares) = (vault.totalAssets() + 1, vault.totalSupply() + 1e6);
        act("the governor repays the loans, and lifts the fees and the throttle", governor);
        setTerms(0, 0);
        for (uint256 i; i < 3; i++) markets[i].repay(markets[i].borrows());
        throttle.configure(type(uint128).max, 0);
        leave("alice redeems", alice);
        leave("bob redeems", bob);
    }

    function setTerms(uint64 exitFee, uint64 stressFee) private {
        for (uint256 i; i < 3; i++) {
            uint128 cap = uint128(i < 2 ? SEED * 3 / 2 : 1e30);
            markets[i].setTerms(Market.Terms(1e9, 0, 0.1e18, 0.7e18, exitFee, stressFee, false, false, cap, 0));
        }
    }

    function leave(string memory text, address who) private {
        act(text, who);
        expect(vault.balanceOf(who) >= owned[who], "nobody else has spent a holder's shares");
        uint256 due = owned[who] * lastAssets / lastShares;
        int256 before = gained(who, address(token));
        vault.redeem(vault.maxRedeem(who), who, who);
        expect(gained(who, address(token)) + int256(DUST) >= before + int256(due), "a holder gets the shares' worth");
        watch();
    }

    function act(string memory text, address who) private {
        step(text, who);
        watch();
    }

    // The rate of interest is flat, so nothing but a write-off may lower the price.
    function watch() private {
        (uint256 assets, uint256 shares) = (vault.totalAssets(), vault.totalSupply() + 1e6);
        uint256 held = token.balanceOf(address(vault));
        for (uint256 i; i < 3; i++) {
            markets[i].accrue();
            held += markets[i].unitsOf(address(vault)) * markets[i].exchangeRate() / 1e18;
        }
        expect(assets == held, "totalAssets is what the vault holds");
        expect((assets + 1) * lastShares >= lastAssets * shares, "nobody's coming or going lowers the price");
        (lastAssets, lastShares) = (assets + 1, shares);
    }
}
