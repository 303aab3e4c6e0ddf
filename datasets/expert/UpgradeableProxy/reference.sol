// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IProxyAdmin {
    function upgradeToAndCall(address newImplementation, bytes calldata data) external payable;

    function changeAdmin(address newAdmin) external;

    function admin() external view returns (address);

    function implementation() external view returns (address);
}

contract UpgradeableProxy {
    struct Slot {
        address value;
    }

    bytes32 private constant IMPLEMENTATION_SLOT =
        0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc;
    bytes32 private constant ADMIN_SLOT =
        0xb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103;

    event Upgraded(address indexed implementation);
    event AdminChanged(address previousAdmin, address newAdmin);

    constructor(address implementation, address admin, bytes memory data) payable {
        setAdmin(admin);
        upgrade(implementation, data);
    }

    // Declared functions would check the value and arguments of calls meant for the implementation.
    fallback(bytes calldata input) external payable returns (bytes memory) {
        if (msg.sender != slot(ADMIN_SLOT).value) return delegate(input);

        if (msg.sig == IProxyAdmin.upgradeToAndCall.selector) {
            (address target, bytes memory data) = abi.decode(input[4:], (address, bytes));
            upgrade(target, data);
            return "";
        }
        require(msg.value == 0, "not payable");
        if (msg.sig == IProxyAdmin.changeAdmin.selector) {
            setAdmin(abi.decode(input[4:], (address)));
            return "";
        }
        if (msg.sig == IProxyAdmin.admin.selector) return abi.encode(slot(ADMIN_SLOT).value);
        require(msg.sig == IProxyAdmin.implementation.selector, "not an admin function");
        return abi.encode(slot(IMPLEMENTATION_SLOT).value);
    }

    function setAdmin(address newAdmin) private {
        require(newAdmin != address(0), "zero admin");
        emit AdminChanged(slot(ADMIN_SLOT).value, newAdmin);
        slot(ADMIN_SLOT).value = newAdmin;
    }

    function upgrade(address target, bytes memory data) private {
        require(target.code.length != 0, "implementation has no code");
        slot(IMPLEMENTATION_SLOT).value = target;
        emit Upgraded(target);
        if (data.length == 0) {
            require(msg.value == 0, "ether without a call");
        } else {
            delegate(data);
        }
    }

    function delegate(bytes memory data) private returns (bytes memory) {
        (bool ok, bytes memory output) = slot(IMPLEMENTATION_SLOT).value.delegatecall(data);
        if (!ok) {
            assembly {
                revert(add(output, 32), mload(output))
            }
        }
        return output;
    }

    function slot(bytes32 position) private pure returns (Slot storage result) {
        assembly {
            result.slot := position
        }
    }
}
