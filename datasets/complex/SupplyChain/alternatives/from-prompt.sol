// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract SupplyChain {
    enum Role { None, Manufacturer, Distributor, Retailer }
    enum Status { Held, InTransit, Sold, Recalled }

    struct Item {
        bytes32 serial;
        address recipient;
        Status status;
        // The maker first, the current holder last.
        address[] custody;
    }

    mapping(address => Role) public roleOf;
    uint256 public itemCount;

    address private immutable admin;
    mapping(uint256 => Item) private items;
    mapping(address => mapping(bytes32 => bool)) private serialUsed;

    event RoleSet(address indexed account, uint8 role);
    event StatusChanged(uint256 indexed id, address indexed by, uint8 status);

    error Unauthorized();
    error ZeroAddress();
    error InvalidRole();
    error InvalidRecipient();
    error SerialUsed();
    error NoSuchItem();
    error WrongStatus();

    constructor() {
        admin = msg.sender;
    }

    function setRole(address account, uint8 role) external {
        if (msg.sender != admin) revert Unauthorized();
        if (account == address(0)) revert ZeroAddress();
        if (role > uint8(Role.Retailer)) revert InvalidRole();
        roleOf[account] = Role(role);
        emit RoleSet(account, role);
    }

    function produce(bytes32 serial) external {
        if (roleOf[msg.sender] != Role.Manufacturer) revert Unauthorized();
        if (serialUsed[msg.sender][serial]) revert SerialUsed();
        serialUsed[msg.sender][serial] = true;
        uint256 id = ++itemCount;
        items[id].serial = serial;
        items[id].custody.push(msg.sender);
        _setStatus(id, Status.Held, address(0));
    }

    function ship(uint256 id, address to) external {
        Item storage item = _itemIn(id, Status.Held);
        if (msg.sender != _holder(item) || !_canShip(msg.sender)) revert Unauthorized();
        if (to == msg.sender || !_canReceive(to)) revert InvalidRecipient();
        _setStatus(id, Status.InTransit, to);
    }

    function accept(uint256 id) external {
        Item storage item = _itemIn(id, Status.InTransit);
        if (msg.sender != item.recipient || !_canReceive(msg.sender)) revert Unauthorized();
        item.custody.push(msg.sender);
        _setStatus(id, Status.Held, address(0));
    }

    function cancel(uint256 id) external {
        Item storage item = _itemIn(id, Status.InTransit);
        if (msg.sender != _holder(item) && msg.sender != item.recipient) revert Unauthorized();
        _setStatus(id, Status.Held, address(0));
    }

    function sell(uint256 id) external {
        Item storage item = _itemIn(id, Status.Held);
        if (msg.sender != _holder(item)) revert Unauthorized();
        if (roleOf[msg.sender] != Role.Retailer) revert Unauthorized();
        _setStatus(id, Status.Sold, address(0));
    }

    function recall(uint256 id) external {
        Item storage item = _item(id);
        if (msg.sender != item.custody[0]) revert Unauthorized();
        if (item.status == Status.Recalled) revert WrongStatus();
        _setStatus(id, Status.Recalled, address(0));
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

    function _setStatus(uint256 id, Status status, address recipient) private {
        items[id].status = status;
        items[id].recipient = recipient;
        emit StatusChanged(id, msg.sender, uint8(status));
    }

    function _item(uint256 id) private view returns (Item storage item) {
        item = items[id];
        if (item.custody.length == 0) revert NoSuchItem();
    }

    function _itemIn(uint256 id, Status status) private view returns (Item storage item) {
        item = _item(id);
        if (item.status != status) revert WrongStatus();
    }

    function _holder(Item storage item) private view returns (address) {
        return item.custody[item.custody.length - 1];
    }

    function _canShip(address account) private view returns (bool) {
        return roleOf[account] == Role.Manufacturer || roleOf[account] == Role.Distributor;
    }

    function _canReceive(address account) private view returns (bool) {
        return roleOf[account] == Role.Distributor || roleOf[account] == Role.Retailer;
    }
}
