// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IProxyAdministration {
    function upgradeToAndCall(address newImplementation, bytes calldata data) external payable;
    function changeAdmin(address newAdmin) external;
    function admin() external view returns (address);
    function implementation() external view returns (address);
}

contract UpgradeableProxy {
    struct AddressSlot {
        address value;
    }

    bytes32 private constant IMPLEMENTATION_SLOT = 0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc;
    bytes32 private constant ADMIN_SLOT = 0xb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103;

    event Upgraded(address indexed implementation);
    event AdminChanged(address previousAdmin, address newAdmin);

    error InvalidImplementation(address implementation);
    error InvalidAdmin();
    error UnexpectedValue();
    error UnknownAdminCall();

    constructor(address implementation, address admin, bytes memory data) payable {
        _changeAdmin(admin);
        _upgradeToAndCall(implementation, data);
    }

    fallback(bytes calldata input) external payable returns (bytes memory) {
        if (msg.sender == _slot(ADMIN_SLOT).value) return _administer(input);
        return _delegate(_slot(IMPLEMENTATION_SLOT).value, input);
    }

    function _administer(bytes calldata input) private returns (bytes memory) {
        if (input.length < 4) revert UnknownAdminCall();
        bytes4 selector = bytes4(input);

        if (selector == IProxyAdministration.upgradeToAndCall.selector) {
            (address implementation, bytes memory data) = abi.decode(input[4:], (address, bytes));
            _upgradeToAndCall(implementation, data);
            return "";
        }

        if (msg.value != 0) revert UnexpectedValue();
        if (selector == IProxyAdministration.changeAdmin.selector) {
            _changeAdmin(abi.decode(input[4:], (address)));
            return "";
        }
        if (selector == IProxyAdministration.admin.selector) return abi.encode(_slot(ADMIN_SLOT).value);
        if (selector == IProxyAdministration.implementation.selector) {
            return abi.encode(_slot(IMPLEMENTATION_SLOT).value);
        }
        revert UnknownAdminCall();
    }

    function _changeAdmin(address newAdmin) private {
        if (newAdmin == address(0)) revert InvalidAdmin();
        AddressSlot storage slot = _slot(ADMIN_SLOT);
        emit AdminChanged(slot.value, newAdmin);
        slot.value = newAdmin;
    }

    function _upgradeToAndCall(address implementation, bytes memory data) private {
        if (implementation.code.length == 0) revert InvalidImplementation(implementation);
        _slot(IMPLEMENTATION_SLOT).value = implementation;
        emit Upgraded(implementation);

        if (data.length != 0) _delegate(implementation, data);
        else if (msg.value != 0) revert UnexpectedValue();
    }

    function _delegate(address implementation, bytes memory data) private returns (bytes memory) {
        (bool ok, bytes memory result) = implementation.delegatecall(data);
        if (!ok) {
            assembly ("memory-safe") {
                revert(add(result, 32), mload(result))
            }
        }
        return result;
    }

    function _slot(bytes32 position) private pure returns (AddressSlot storage pointer) {
        assembly ("memory-safe") {
            pointer.slot := position
        }
    }
}
