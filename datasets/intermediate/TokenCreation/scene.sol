// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface TokenCreation is Token {
    function mint(address to, uint256 amount) external;
    function burn(uint256 amount) external;
    function cap() external view returns (uint256);
}

contract Minting is Scene {
    function story() internal override {
        (address minter, address alice, address bob) = (party("minter"), party("alice"), party("bob"));
        (uint256 cap, uint256 hers, uint256 its) = (amount(1e25, 1e26), amount(1e20, 1e22), amount(1e6, 1e19));
        uint256 part = known(hers / 4);
        TokenCreation token = TokenCreation(deploy("TokenCreation", minter, abi.encode("Gold", "GLD", cap)));
        asset("gold", address(token));

        step("the minter mints for alice and the stranger", minter);
        token.mint(alice, hers);
        token.mint(stranger, its);
        strangerMayGain(address(token), its);
        step("alice approves bob, and burns a quarter", alice);
        token.approve(bob, 2 * part);
        token.burn(part);
        step("bob takes a quarter", bob);
        token.transferFrom(alice, bob, part);
        step("bob gives half of it back", bob);
        token.transfer(alice, part / 2);

        step("the minter mints up to the cap", minter);
        uint256 supply = token.totalSupply();
        expect(supply <= hers + its - part && supply >= hers - part, "the supply is what was minted and not burned");
        expect(token.cap() == cap, "the cap stays");
        token.mint(minter, cap - supply);

        check("the balances are read");
        expectGain(alice, address(token), hers - 2 * part + part / 2, "alice keeps her tokens");
        expectGain(bob, address(token), part - part / 2, "bob keeps his tokens");
        expectGain(minter, address(token), cap - supply, "the minter keeps its tokens");
        expect(token.allowance(alice, bob) == part, "bob has the rest of his allowance");
        expect(token.allowance(alice, stranger) + token.allowance(bob, stranger) == 0, "only a holder approves");
    }
}
