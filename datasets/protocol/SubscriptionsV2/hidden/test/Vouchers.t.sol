// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Harness} from "./helpers/Harness.sol";
import {ISubscriptions as I, Voucher} from "../src/ISubscriptions.sol";

// The harness knows which of these calls must revert.
contract VouchersTest is Harness {
    function testOldVouchersWorkOnceInEveryForm() public {
        createPlan(shop, PRICE, MONTH, 0);
        bytes32 digest = service.digestOf(voucher(fund, 1, 1, 1));
        upgrade();
        require(service.digestOf(voucher(fund, 1, 1, 1)) == digest, "the digest has changed");
        for (uint256 form; form < 5; form++) {
            Voucher memory v = voucher(fund, 1, form + 1, 1);
            redeem(ann, v, form);
            redeem(ben, v, form);
            redeem(ben, v, (form + 3) % 5);
            cancel(ann, form + 1);
        }
        audit();
    }

    function testVouchersRedeemedUnderV1AreSpentInEveryForm() public {
        createPlan(shop, PRICE, MONTH, 0);
        // Each form is redeemed with both parities of v.
        Voucher[10] memory list;
        uint256 serial;
        for (uint256 i; i < 10; i++) {
            do list[i] = voucher(fund, 1, 1, ++serial);
            while (uint8(sign(fund, list[i], 1)[64]) != i % 2);
            redeem(ann, list[i], i / 2);
            cancel(ann, i + 1);
        }
        upgrade();
        for (uint256 i; i < 50; i++) redeem(ben, list[i / 5], i % 5);
    }

    function testAVoucherThatV1TookTwiceBoughtTwoSubscriptions() public {
        createPlan(shop, PRICE, MONTH, 0);
        Voucher memory v = voucher(fund, 1, 2, 1);
        redeem(ann, v, 1);
        redeem(ben, v, 3);
        upgrade();
        redeem(shop, v, 0);
        finish();
    }

    function testRevocationsHoldAcrossTheUpgrade() public {
        createPlan(shop, PRICE, MONTH, 0);
        revoke(fund, voucher(fund, 1, 1, 9));
        revokeUpTo(fund, 5);
        upgrade();
        redeem(ann, voucher(fund, 1, 1, 9), 0);
        redeem(ann, voucher(fund, 1, 1, 4), 0);
        redeem(ann, voucher(fund, 1, 1, 5), 0);
        revoke(ann, voucher(fund, 1, 1, 6));
        redeem(ann, voucher(fund, 1, 1, 6), 0);
        revokeUpTo(fund, 4);
        revokeUpTo(fund, 5);
        revokeUpTo(fund, 7);
        revokeUpTo(shop, 0);
        revoke(fund, voucher(fund, 1, 1, 8));
        redeem(ben, voucher(fund, 1, 1, 7), 0);
        redeem(ben, voucher(fund, 1, 1, 8), 2);
        redeem(ben, voucher(fund, 1, 2, 9), 0);
        redeem(fund, voucher(shop, 1, 1, 0), 0);
        redeem(fund, voucher(shop, 1, 1, 1), 0);
        revokeUpTo(fund, type(uint256).max);
        redeem(shop, voucher(fund, 1, 1, type(uint256).max), 0);
        audit();
    }

    function testHolderCostAndDeadline() public {
        createPlan(shop, PRICE, MONTH, 7 days);
        upgrade();
        redeem(ann, Voucher(fund, ann, 1, 2, 2 * PRICE - 1, 1, clock), 0);
        redeem(ann, Voucher(fund, ann, 1, 2, 2 * PRICE, 1, clock - 1), 0);
        redeem(ann, Voucher(fund, ann, 1, 0, 2 * PRICE, 1, clock), 0);
        redeem(ann, Voucher(fund, ann, 1, 101, 101 * PRICE, 1, clock), 0);
        for (uint256 i; i < 4; i++) redeem(users[(i + 2) % 4], Voucher(fund, ann, 1, 2, 2 * PRICE, 1, clock), 0);
        audit();
    }

    function testBadSignatures() public {
        // V1 is left with a balance for address zero.
        createPlan(shop, PRICE, MONTH, 0);
        createPlan(shop, 1, MONTH, 0);
        subscribe(ann, 1, 5, false);
        retire(shop, 1);
        settle(1);
        upgrade();
        Voucher memory v = voucher(fund, 2, 1, 1);
        bytes memory good = sign(fund, v, 0);
        for (uint256 i; i < 3; i++) refused(ben, abi.encodeCall(I.redeem, (v, sign(users[i], v, 0))), "another signer");
        refused(ben, abi.encodeCall(I.redeem, (v, bytes.concat(good, hex"00"))), "a long signature");
        refused(ben, abi.encodeCall(I.redeem, (v, "")), "an empty signature");
        refused(ben, abi.encodeCall(I.redeem, (voucher(fund, 2, 2, 1), good)), "an altered voucher");
        refused(ben, abi.encodeCall(I.redeem, (voucher(address(0), 2, 1, 1), new bytes(65))), "no sponsor");
        redeem(ben, v, 0);
        finish();
    }
}
