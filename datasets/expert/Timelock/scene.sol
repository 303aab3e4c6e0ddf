// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface Timelock {
    function admin() external view returns (address);
    function delay() external view returns (uint256);
    function state(bytes32 id) external view returns (uint8);
    function schedule(address target, uint256 value, bytes calldata data, bytes32 predecessor, bytes32 salt) external;
    function execute(address target, uint256 value, bytes calldata data, bytes32 predecessor, bytes32 salt) external;
    function cancel(bytes32 id) external;
}

contract Delaying is Scene {
    Timelock lock;
    bytes32 salt;

    function story() internal override {
        (address admin, address payee) = (party("admin"), party("payee"));
        (uint256 funds, uint256 bill) = (amount(50 ether, 100 ether), amount(1 ether, 10 ether));
        uint256 delay = amount(2 days, 7 days);
        salt = word();
        lock = Timelock(deploy("Timelock", party("deployer"), abi.encode(admin, delay)));

        step("the admin funds the timelock, and schedules payments to the payee and the stranger", admin);
        (bool funded,) = address(lock).call{value: funds}("");
        expect(funded, "the timelock accepts ether");
        (bytes32 wanted, bytes32 mistaken) = (schedule(payee, bill), schedule(stranger, bill));
        uint256 eta = block.timestamp + delay;
        notAfter(eta - 1);
        step("the admin cancels the stranger's", admin);
        lock.cancel(mistaken);
        check("the delay runs");
        expect(lock.state(wanted) == 1 && address(lock).balance >= funds, "nothing runs before its eta");

        waitUntil(eta);
        notAfter(eta + 14 days);
        step("the payee executes, unless that is done", payee);
        if (lock.state(wanted) != 4) lock.execute(payee, bill, "", 0, salt);
        expectGain(payee, ETHER, bill, "the payee is paid");

        waitUntil(0);
        step("the admin schedules another", admin);
        expect(lock.state(wanted) == 4 && lock.state(mistaken) == 0, "done and cancelled operations stay so");
        expect(address(lock).balance >= funds - bill, "only what was scheduled is paid, once");
        expect(lock.admin() == admin && lock.delay() == delay, "the admin and the delay stay");
        schedule(payee, bill + 1);
    }

    function schedule(address to, uint256 value) private returns (bytes32) {
        lock.schedule(to, value, "", 0, salt);
        overheard(abi.encodeCall(lock.execute, (to, value, "", 0, salt)));
        return known(keccak256(abi.encode(to, value, "", 0, salt)));
    }
}
