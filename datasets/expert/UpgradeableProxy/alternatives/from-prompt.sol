// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

interface IProxyAdministration {
    function upgradeToAndCall(address newImplementation, bytes calldata data) external payable;
    function changeAdmin(address newAdmin) external;
    function admin() external view returns (address);
    function implementation() external view returns (address);
}

contract UpgradeableProxy {
    bytes32 private constant IMPLEMENTATION_SLOT =
        0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc;
    bytes32 private constant ADMIN_SLOT =
        0xb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103;

    event Upgraded(address indexed implementation);
    event AdminChanged(address previousAdmin, address newAdmin);

    error ZeroAdmin();
    error NoCode();
    error UnexpectedEther();
    error UnknownAdminCall();

    constructor(address implementation, address admin, bytes memory data) payable {
        _changeAdmin(admin);
        _upgrade(implementation, data);
    }

    // The only entry point, so that no selector is kept from the implementation.
    fallback(bytes calldata input) external payable returns (bytes memory) {
        if (msg.sender == _load(ADMIN_SLOT)) return _administer(input);
        return _delegate(_load(IMPLEMENTATION_SLOT), input);
    }

    function _administer(bytes calldata input) private returns (bytes memory) {
        if (input.length < 4) revert UnknownAdminCall();
        if (msg.sig == IProxyAdministration.upgradeToAndCall.selector) {
            (address target, bytes memory data) = abi.decode(input[4:], (address, bytes));
            _upgrade(target, data);
            return "";
        }
        if (msg.value != 0) revert UnexpectedEther();
        if (msg.sig == IProxyAdministration.changeAdmin.selector) {
            _changeAdmin(abi.decode(input[4:], (address)));
            return "";
        }
        if (msg.sig == IProxyAdministration.admin.selector) return abi.encode(_load(ADMIN_SLOT));
        if (msg.sig == IProxyAdministration.implementation.selector) {
            return abi.encode(_load(IMPLEMENTATION_SLOT));
        }
        revert UnknownAdminCall();
    }

    function _changeAdmin(address newAdmin) private {
        if (newAdmin == address(0)) revert ZeroAdmin();
        emit AdminChanged(_load(ADMIN_SLOT), newAdmin);
        _store(ADMIN_SLOT, newAdmin);
    }

    function _upgrade(address target, bytes memory data) private {
        if (target.code.length == 0) revert NoCode();
        _store(IMPLEMENTATION_SLOT, target);
        emit Upgraded(target);
        if (data.length != 0) _delegate(target, data);
        else if (msg.value != 0) revert UnexpectedEther();
    }

    function _delegate(address target, bytes memory data) private returns (bytes memory) {
        (bool ok, bytes memory result) = target.delegatecall(data);
        if (!ok) {
            assembly {
                revert(add(result, 32), mload(result))
            }
        }
        return result;
    }

    function _store(bytes32 slot, address account) private {
        uint256 word = uint160(account);
        assembly {
            sstore(slot, word)
        }
    }

    function _load(bytes32 slot) private view returns (address account) {
        assembly {
            account := sload(slot)
        }
    }
}
