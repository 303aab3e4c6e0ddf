// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

interface IBeacon {
    function valueAt(uint256 moment) external view returns (uint256);
}

contract NFTMint {
    address public immutable owner;
    IBeacon public immutable beacon;
    bytes32 public immutable listRoot;
    uint256 public immutable unitPrice;
    uint256 public immutable closesAt;
    uint256 public totalSupply;
    uint256 public goldenId;
    mapping(uint256 => address) public ownerOf;
    mapping(address => uint256) public balanceOf;
    mapping(uint256 => address) public getApproved;
    mapping(address => bool) public claimed;

    event Transfer(address indexed from, address indexed to, uint256 indexed id);
    event Approval(address indexed holder, address indexed spender, uint256 indexed id);
    event Drawn(uint256 indexed id);

    modifier whileOpen() {
        require(block.timestamp < closesAt, "closed");
        _;
    }

    constructor(IBeacon service, bytes32 top, uint256 cost, uint256 end) {
        require(address(service) != address(0), "no address");
        require(cost > 0 && end > block.timestamp, "bad terms");
        owner = msg.sender;
        beacon = service;
        listRoot = top;
        unitPrice = cost;
        closesAt = end;
    }

    function mint() external payable whileOpen {
        require(msg.value == unitPrice, "wrong value");
        _issue(msg.sender);
    }

    function whitelistMint(address account, bytes32[] calldata proof) external whileOpen {
        require(isListed(account, proof), "not listed");
        require(!claimed[account], "used");
        claimed[account] = true;
        _issue(msg.sender);
    }

    function draw() external {
        require(block.timestamp >= closesAt, "still open");
        require(goldenId == 0 && totalSupply > 0, "nothing to do");
        require(beacon.valueAt(closesAt) != 0, "too early");
        uint256 seed = uint256(keccak256(abi.encode(block.timestamp, address(this))));
        goldenId = (seed % totalSupply) + 1;
        emit Drawn(goldenId);
    }

    function approve(address spender, uint256 id) external {
        require(msg.sender == ownerOf[id], "not allowed");
        getApproved[id] = spender;
        emit Approval(msg.sender, spender, id);
    }

    function transferFrom(address from, address to, uint256 id) external {
        require(from == ownerOf[id], "wrong holder");
        require(msg.sender == from || msg.sender == getApproved[id], "not allowed");
        require(to != address(0), "no address");
        delete getApproved[id];
        balanceOf[from] -= 1;
        _assign(from, to, id);
    }

    function goldenHolder() external view returns (address) {
        return ownerOf[goldenId];
    }

    function isListed(address account, bytes32[] calldata proof) public view returns (bool) {
        bytes32 node = keccak256(abi.encode(account));
        for (uint256 i = 0; i < proof.length; i++) {
            node = node < proof[i]
                ? keccak256(abi.encode(node, proof[i]))
                : keccak256(abi.encode(proof[i], node));
        }
        return node == listRoot;
    }

    function _issue(address to) private {
        totalSupply += 1;
        _assign(address(0), to, totalSupply);
    }

    function _assign(address from, address to, uint256 id) private {
        ownerOf[id] = to;
        balanceOf[to] += 1;
        emit Transfer(from, to, id);
    }
}
