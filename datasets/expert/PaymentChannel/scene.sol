// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface PaymentChannel {
    function claim(uint256 total, bytes calldata signature) external;
    function close(uint256 total, bytes calldata signature) external;
    function deposit() external payable;
    function refund() external;
    function expiry() external view returns (uint256);
}

contract PayingByVoucher is Scene {
    PaymentChannel channel;
    address key;

    function story() internal override {
        (address sender, address recipient) = (party("sender"), pick(3) == 0 ? stranger : party("recipient"));
        key = signer("signer");
        (uint256 locked, uint256 expiry) = (amount(10 ether, 100 ether), block.timestamp + 30 days);
        (uint256 first, uint256 second) = (known(locked / 5), known(locked / 2));
        channel = PaymentChannel(deploy("PaymentChannel", sender, abi.encode(key, recipient, expiry), locked));
        notAfter(expiry - 1);

        if (recipient == stranger) {
            check("the sender gives the stranger two vouchers");
            voucher(first);
            voucher(second);
            strangerMayGain(ETHER, second);
            check("the expiry nears");
            waitUntil(expiry);
        } else {
            step("the recipient claims a voucher", recipient);
            channel.claim(first, voucher(first));
            step("the sender deposits more", sender);
            channel.deposit{value: first}();
            expect(channel.expiry() == expiry, "only the sender moves the expiry");
            bytes memory signature = voucher(second);
            step("the recipient closes with a second voucher", recipient);
            channel.close(second, signature);
            expectGain(recipient, ETHER, second, "the recipient gets the total of its vouchers");
            waitUntil(0);
        }
        step("the sender takes the rest back", sender);
        channel.refund();
        expectLoss(sender, ETHER, second, "the sender pays only what was signed for");
    }

    function voucher(uint256 total) private returns (bytes memory signature) {
        bytes32 message = keccak256(abi.encode(keccak256("Voucher(uint256 total)"), total));
        (uint8 v, bytes32 r, bytes32 s) = sign(key, typedDigest("PaymentChannel", address(channel), message));
        signature = knownBytes(abi.encodePacked(r, s, v));
        overheard(abi.encodeCall(channel.claim, (total, signature)));
    }
}
