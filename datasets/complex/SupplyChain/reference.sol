// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract SupplyChain {
    enum Role { None, Manufacturer, Distributor, Retailer }
    enum Status { Held, InTransit, Sold, Recalled }

    struct Item {
        bytes32 serial;
        address holder;
        address recipient; // zero unless in transit
        Status status;
        address[] holders; // the first is the maker
    }

    address private immutable admin = msg.sender;
    mapping(uint256 => Item) private items;
    mapping(address => mapping(bytes32 => bool)) private serialUsed;

    uint256 public itemCount;
    mapping(address => Role) public roleOf;

    event RoleSet(address indexed account, Role role);
    event StatusChanged(uint256 indexed id, address indexed by, Status status);

    function setRole(address account, Role role) external {
        require(msg.sender == admin, "not the admin");
        require(account != address(0), "zero account");
        roleOf[account] = role;
        emit RoleSet(account, role);
    }

    function produce(bytes32 serial) external {
        require(roleOf[msg.sender] == Role.Manufacturer, "not a manufacturer");
        require(!serialUsed[msg.sender][serial], "serial used");
        serialUsed[msg.sender][serial] = true;
        uint256 id = ++itemCount;
        items[id].serial = serial;
        _takeCustody(id);
    }

    function ship(uint256 id, address to) external {
        _requireHeldByCaller(id);
        Role role = roleOf[msg.sender];
        require(role == Role.Manufacturer || role == Role.Distributor, "may not ship");
        require(to != msg.sender && _mayReceive(to), "bad recipient");
        _setStatus(id, Status.InTransit, to);
    }

    function accept(uint256 id) external {
        require(msg.sender == items[id].recipient, "not the recipient");
        require(_mayReceive(msg.sender), "may not receive");
        _takeCustody(id);
    }

    function cancel(uint256 id) external {
        Item storage item = items[id];
        require(item.status == Status.InTransit, "not in transit");
        require(msg.sender == item.holder || msg.sender == item.recipient, "not a party");
        _setStatus(id, Status.Held, address(0));
    }

    function sell(uint256 id) external {
        _requireHeldByCaller(id);
        require(roleOf[msg.sender] == Role.Retailer, "not a retailer");
        _setStatus(id, Status.Sold, address(0));
    }

    function recall(uint256 id) external {
        Item storage item = _existing(id);
        require(msg.sender == item.holders[0], "not the maker");
        require(item.status != Status.Recalled, "already recalled");
        _setStatus(id, Status.Recalled, address(0));
    }

    function getItem(uint256 id)
        external
        view
        returns (bytes32 serial, address maker, address holder, address recipient, Status status)
    {
        Item storage item = _existing(id);
        return (item.serial, item.holders[0], item.holder, item.recipient, item.status);
    }

    function history(uint256 id) external view returns (address[] memory) {
        return _existing(id).holders;
    }

    function _takeCustody(uint256 id) private {
        items[id].holder = msg.sender;
        items[id].holders.push(msg.sender);
        _setStatus(id, Status.Held, address(0));
    }

    function _setStatus(uint256 id, Status status, address recipient) private {
        items[id].status = status;
        items[id].recipient = recipient;
        emit StatusChanged(id, msg.sender, status);
    }

    function _existing(uint256 id) private view returns (Item storage item) {
        item = items[id];
        require(item.holder != address(0), "no such item");
    }

    function _requireHeldByCaller(uint256 id) private view {
        require(items[id].holder == msg.sender, "not the holder");
        require(items[id].status == Status.Held, "not held");
    }

    function _mayReceive(address account) private view returns (bool) {
        return roleOf[account] == Role.Distributor || roleOf[account] == Role.Retailer;
    }
}
