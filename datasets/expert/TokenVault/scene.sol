// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface TokenVault is Token {
    function deposit(uint256 assets, address receiver) external returns (uint256);
    function mint(uint256 shares, address receiver) external returns (uint256);
    function withdraw(uint256 assets, address receiver, address owner) external returns (uint256);
    function redeem(uint256 shares, address receiver, address owner) external returns (uint256);
}

// The stranger may deposit and donate. A depositor may lose the price of one share to rounding, and no more.
contract Saving is Scene {
    TokenVault vault;
    Token token;
    uint256 rounding;
    mapping(address => uint256) shares;

    function story() internal override {
        (address alice, address bob) = (party("alice"), party("bob"));
        token = coin("token", Hooks.Both);
        vault = TokenVault(deploy("TokenVault", party("deployer"), abi.encode(token)));

        deposit("alice deposits", alice);
        deposit("bob deposits", bob);
        step("bob gives alice a share", bob);
        vault.transfer(alice, 1);
        step("alice gives it back", alice);
        vault.transfer(bob, 1);
        redeem("alice redeems", alice);
        redeem("bob redeems", bob);
    }

    function deposit(string memory text, address who) private {
        step(text, who);
        uint256 price = (token.balanceOf(address(vault)) + 1) / (vault.totalSupply() + 1e6) + 1;
        strangerMayGain(address(token), rounding += price + 1);
        shares[who] = known(vault.deposit(amount(1e23, 1e24), who));
    }

    function redeem(string memory text, address who) private {
        step(text, who);
        expect(vault.allowance(who, stranger) == 0, "only a holder approves");
        vault.redeem(shares[who], who, who);
        expectLoss(who, address(token), rounding, "a depositor gets the deposit back");
    }
}
