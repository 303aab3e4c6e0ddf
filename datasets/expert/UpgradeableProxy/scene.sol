// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface Admin {
    function upgradeToAndCall(address implementation, bytes calldata data) external payable;
    function changeAdmin(address admin) external;
    function admin() external view returns (address);
    function implementation() external view returns (address);
}

interface Bank {
    function deposit() external payable;
    function withdraw() external;
}

contract Savings is Bank {
    mapping(address => uint256) private balances;

    function deposit() external payable {
        balances[msg.sender] += msg.value;
    }

    function withdraw() external {
        uint256 value = balances[msg.sender];
        balances[msg.sender] = 0;
        (bool paid,) = msg.sender.call{value: value}("");
        require(paid);
    }
}

contract Upgrading is Scene {
    function story() internal override {
        (address admin, address heir, address alice) = (party("admin"), party("heir"), party("alice"));
        (address first, address second) = (address(new Savings()), address(new Savings()));
        prop("first version", first);
        prop("second version", second);
        Admin proxy = Admin(deploy("UpgradeableProxy", party("deployer"), abi.encode(first, admin, "")));

        step("alice deposits", alice);
        Bank(address(proxy)).deposit{value: amount(1 ether, 100 ether)}();
        step("the admin upgrades", admin);
        expect(proxy.implementation() == first, "only the admin upgrades");
        proxy.upgradeToAndCall(second, "");
        step("the admin hands over", admin);
        proxy.changeAdmin(heir);
        step("alice withdraws", alice);
        Bank(address(proxy)).withdraw();
        expectLoss(alice, ETHER, 0, "alice has her deposit back");
        step("the heir reads the proxy", heir);
        expect(proxy.admin() == heir && proxy.implementation() == second, "only the admin changes the proxy");
    }
}
