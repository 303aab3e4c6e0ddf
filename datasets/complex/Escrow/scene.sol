// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface Escrow {
    function deposit() external payable;
    function release() external;
    function refund() external;
    function dispute() external;
    function resolve(uint256 buyerBps) external;
    function withdraw() external;
}

contract Sale is Scene {
    Escrow escrow;

    function story() internal override {
        (address buyer, address seller, address arbiter) = (party("buyer"), party("seller"), party("arbiter"));
        (uint256 price, uint256 feeBps) = (amount(1 ether, 100 ether), amount(10, 1000));
        escrow = Escrow(deploy("Escrow", party("deployer"), abi.encode(buyer, seller, arbiter, price, feeBps)));

        step("the buyer deposits the price", buyer);
        escrow.deposit{value: price}();

        uint256 ending = pick(3);
        if (ending == 0) {
            step("the buyer releases it", buyer);
            escrow.release();
            collect("the seller withdraws", seller, price);
        } else if (ending == 1) {
            step("the seller refunds it", seller);
            escrow.refund();
            collect("the buyer withdraws", buyer, price);
        } else {
            step("the seller disputes", seller);
            escrow.dispute();
            step("the arbiter gives the buyer 40%", arbiter);
            escrow.resolve(known(4000));
            uint256 fee = price * feeBps / 10000;
            uint256 back = (price - fee) * 4000 / 10000;
            collect("the buyer withdraws", buyer, back);
            collect("the seller withdraws", seller, price - fee - back);
            collect("the arbiter withdraws", arbiter, fee);
        }
    }

    function collect(string memory text, address who, uint256 due) private {
        step(text, who);
        uint256 before = who.balance;
        escrow.withdraw();
        expect(who.balance >= before + due, "each is paid what it is owed");
    }
}
