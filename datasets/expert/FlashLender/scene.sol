// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface FlashLender {
    function deposit(uint256 amount) external;
    function withdraw(uint256 amount) external;
    function depositOf(address account) external view returns (uint256);
    function collectFees(address to) external;
    function flashLoan(address receiver, address token, uint256 amount, bytes calldata data) external returns (bool);
}

// Repays its owner's loans, with the fee that it has been given.
contract Borrower {
    address private immutable owner;
    address private immutable lender;

    constructor(address owner_, address lender_) {
        (owner, lender) = (owner_, lender_);
    }

    function onFlashLoan(address initiator, Token token, uint256 loan, uint256 fee, bytes calldata)
        external
        returns (bytes32)
    {
        require(msg.sender == lender && initiator == owner);
        token.approve(lender, loan + fee);
        return keccak256("ERC3156FlashBorrower.onFlashLoan");
    }
}

contract Lending is Scene {
    FlashLender lender;
    Token token;

    function story() internal override {
        (address owner, address alice, address bob) = (party("owner"), party("alice"), party("bob"));
        token = coin("token", Hooks.None);
        (uint256 hers, uint256 feeBps) = (amount(1e20, 1e23), amount(5, 100));
        lender = FlashLender(deploy("FlashLender", owner, abi.encode(token, feeBps)));
        address borrower = address(new Borrower(bob, address(lender)));

        step("alice deposits", alice);
        lender.deposit(hers);
        step("bob borrows it all", bob);
        uint256 fee = known((hers * feeBps + 9999) / 10000);
        token.transfer(borrower, fee);
        lender.flashLoan(borrower, address(token), hers, "");
        step("alice withdraws half", alice);
        expect(lender.depositOf(alice) >= hers, "alice's deposit stays");
        lender.withdraw(hers / 2);
        step("the owner collects the fees", owner);
        lender.collectFees(owner);
        expectGain(owner, address(token), fee, "the owner earns the fees");
        step("alice withdraws the rest", alice);
        lender.withdraw(hers - hers / 2);
        expectLoss(alice, address(token), 0, "alice has her deposit back");
        expect(token.balanceOf(address(lender)) >= lender.depositOf(stranger), "every deposit is backed");
        expectLoss(bob, address(token), fee, "bob pays only the fee");
    }
}
