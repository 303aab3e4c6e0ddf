// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract MultiSignature {
    struct Proposal {
        address to;
        bool executed;
        uint256 value;
        bytes data;
    }

    Proposal[] private proposals;
    uint256 private voidBelow; // proposals with lower ids were put to other owners

    uint256 public ownerCount;
    uint256 public threshold;
    mapping(address => bool) public isOwner;
    mapping(uint256 => uint256) public confirmations;
    mapping(uint256 => mapping(address => bool)) public hasConfirmed;

    event Submitted(uint256 indexed id, address indexed owner);
    event Confirmed(uint256 indexed id, address indexed owner);
    event Revoked(uint256 indexed id, address indexed owner);
    event Executed(uint256 indexed id);

    modifier onlyOwner() {
        require(isOwner[msg.sender], "not an owner");
        _;
    }

    modifier onlyPending(uint256 id) {
        require(isPending(id), "not pending");
        _;
    }

    constructor(address[] memory owners, uint256 initialThreshold) {
        for (uint256 i = 0; i < owners.length; i++) _add(owners[i]);
        _reconfigure(initialThreshold);
    }

    receive() external payable {}

    function submit(address to, uint256 value, bytes calldata data) external onlyOwner {
        require(to != address(0), "zero target");
        emit Submitted(proposals.length, msg.sender);
        proposals.push(Proposal(to, false, value, data));
    }

    function confirm(uint256 id) external onlyOwner onlyPending(id) {
        require(!hasConfirmed[id][msg.sender], "already confirmed");
        hasConfirmed[id][msg.sender] = true;
        confirmations[id] += 1;
        emit Confirmed(id, msg.sender);
    }

    // Only a current owner can have confirmed a pending proposal.
    function revoke(uint256 id) external onlyPending(id) {
        require(hasConfirmed[id][msg.sender], "not confirmed");
        hasConfirmed[id][msg.sender] = false;
        confirmations[id] -= 1;
        emit Revoked(id, msg.sender);
    }

    function execute(uint256 id) external onlyOwner onlyPending(id) {
        require(confirmations[id] >= threshold, "too few confirmations");
        Proposal storage proposal = proposals[id];
        proposal.executed = true;
        emit Executed(id);
        (bool ok, ) = proposal.to.call{value: proposal.value}(proposal.data);
        require(ok, "call failed");
    }

    function addOwner(address owner, uint256 newThreshold) external {
        require(msg.sender == address(this), "not the wallet");
        _add(owner);
        _reconfigure(newThreshold);
    }

    function removeOwner(address owner, uint256 newThreshold) external {
        require(msg.sender == address(this), "not the wallet");
        require(isOwner[owner], "no such owner");
        isOwner[owner] = false;
        ownerCount -= 1;
        _reconfigure(newThreshold);
    }

    function proposalCount() external view returns (uint256) {
        return proposals.length;
    }

    function isPending(uint256 id) public view returns (bool) {
        return id >= voidBelow && id < proposals.length && !proposals[id].executed;
    }

    function _add(address owner) private {
        require(owner != address(0) && !isOwner[owner], "bad owner");
        isOwner[owner] = true;
        ownerCount += 1;
    }

    function _reconfigure(uint256 newThreshold) private {
        require(newThreshold != 0 && newThreshold <= ownerCount, "bad threshold");
        threshold = newThreshold;
        voidBelow = proposals.length;
    }
}
