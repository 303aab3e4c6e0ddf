// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

abstract contract Roles {
    enum Role {
        None,
        Manufacturer,
        Distributor,
        Retailer
    }

    address public immutable admin = msg.sender;
    mapping(address => Role) public roleOf;

    event RoleSet(address indexed account, uint8 role);

    error Unauthorized();
    error InvalidAccount();
    error InvalidRole();

    function setRole(address account, uint8 role) external {
        if (msg.sender != admin) revert Unauthorized();
        if (account == address(0)) revert InvalidAccount();
        if (role > uint8(type(Role).max)) revert InvalidRole();
        roleOf[account] = Role(role);
        emit RoleSet(account, role);
    }

    function _canShip(address account) internal view returns (bool) {
        Role role = roleOf[account];
        return role == Role.Manufacturer || role == Role.Distributor;
    }

    function _canReceive(address account) internal view returns (bool) {
        return roleOf[account] >= Role.Distributor;
    }
}

contract SupplyChain is Roles {
    enum Status {
        Held,
        InTransit,
        Sold,
        Recalled
    }

    struct Item {
        bytes32 serial;
        address recipient;
        Status status;
        address[] custody;
    }

    uint256 public itemCount;
    mapping(uint256 => Item) private _items;
    mapping(address maker => mapping(bytes32 serial => bool)) private _used;

    event StatusChanged(uint256 indexed id, address indexed by, uint8 status);

    error NoSuchItem(uint256 id);
    error WrongStatus(Status actual);
    error SerialUsed(bytes32 serial);

    function produce(bytes32 serial) external returns (uint256 id) {
        if (roleOf[msg.sender] != Role.Manufacturer) revert Unauthorized();
        if (_used[msg.sender][serial]) revert SerialUsed(serial);
        _used[msg.sender][serial] = true;
        id = ++itemCount;
        _items[id].serial = serial;
        _items[id].custody.push(msg.sender);
        _transition(id, Status.Held, address(0));
    }

    function ship(uint256 id, address to) external {
        Item storage item = _itemIn(id, Status.Held);
        if (msg.sender != _holder(item) || !_canShip(msg.sender)) revert Unauthorized();
        if (to == msg.sender || !_canReceive(to)) revert InvalidAccount();
        _transition(id, Status.InTransit, to);
    }

    function accept(uint256 id) external {
        Item storage item = _itemIn(id, Status.InTransit);
        if (msg.sender != item.recipient || !_canReceive(msg.sender)) revert Unauthorized();
        item.custody.push(msg.sender);
        _transition(id, Status.Held, address(0));
    }

    function cancel(uint256 id) external {
        Item storage item = _itemIn(id, Status.InTransit);
        if (msg.sender != _holder(item) && msg.sender != item.recipient) revert Unauthorized();
        _transition(id, Status.Held, address(0));
    }

    function sell(uint256 id) external {
        Item storage item = _itemIn(id, Status.Held);
        if (msg.sender != _holder(item) || roleOf[msg.sender] != Role.Retailer) revert Unauthorized();
        _transition(id, Status.Sold, address(0));
    }

    function recall(uint256 id) external {
        Item storage item = _item(id);
        if (msg.sender != item.custody[0]) revert Unauthorized();
        if (item.status == Status.Recalled) revert WrongStatus(item.status);
        _transition(id, Status.Recalled, address(0));
    }

    function getItem(uint256 id)
        external
        view
        returns (bytes32 serial, address maker, address holder, address recipient, uint8 status)
    {
        Item storage item = _item(id);
        return (item.serial, item.custody[0], _holder(item), item.recipient, uint8(item.status));
    }

    function history(uint256 id) external view returns (address[] memory) {
        return _item(id).custody;
    }

    function _transition(uint256 id, Status status, address recipient) private {
        Item storage item = _items[id];
        item.status = status;
        item.recipient = recipient;
        emit StatusChanged(id, msg.sender, uint8(status));
    }

    function _item(uint256 id) private view returns (Item storage) {
        if (id == 0 || id > itemCount) revert NoSuchItem(id);
        return _items[id];
    }

    function _itemIn(uint256 id, Status expected) private view returns (Item storage item) {
        item = _item(id);
        if (item.status != expected) revert WrongStatus(item.status);
    }

    function _holder(Item storage item) private view returns (address) {
        return item.custody[item.custody.length - 1];
    }
}
