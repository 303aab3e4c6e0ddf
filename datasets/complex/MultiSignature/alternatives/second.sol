// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract MultiSignature {
    struct Proposal {
        address to;
        uint56 epoch;
        uint32 confirmations;
        bool executed;
        uint256 value;
        bytes data;
    }

    mapping(address => bool) public isOwner;
    mapping(uint256 => mapping(address => bool)) public hasConfirmed;
    uint256 public ownerCount;
    uint256 public threshold;
    uint256 public proposalCount;

    mapping(uint256 => Proposal) private _proposals;
    // Advances with each change of owners, which voids all earlier proposals.
    uint56 private _epoch = 1;

    event Received(address indexed from, uint256 amount);
    event Submitted(uint256 indexed id, address indexed owner);
    event Confirmed(uint256 indexed id, address indexed owner);
    event Revoked(uint256 indexed id, address indexed owner);
    event Executed(uint256 indexed id);
    event OwnerAdded(address indexed owner);
    event OwnerRemoved(address indexed owner);
    event ThresholdSet(uint256 threshold);

    error NotOwner();
    error NotWallet();
    error NotPending(uint256 id);
    error InvalidAddress(address account);
    error InvalidThreshold();
    error AlreadyConfirmed();
    error NotConfirmed();
    error TooFewConfirmations();
    error CallFailed(bytes reason);

    modifier onlyOwner() {
        if (!isOwner[msg.sender]) revert NotOwner();
        _;
    }

    modifier onlyWallet() {
        if (msg.sender != address(this)) revert NotWallet();
        _;
    }

    modifier pending(uint256 id) {
        if (!isPending(id)) revert NotPending(id);
        _;
    }

    constructor(address[] memory owners, uint256 threshold_) {
        for (uint256 i; i < owners.length; ++i) {
            _addOwner(owners[i]);
        }
        _setThreshold(threshold_);
    }

    receive() external payable {
        emit Received(msg.sender, msg.value);
    }

    function submit(address to, uint256 value, bytes calldata data) external onlyOwner returns (uint256 id) {
        if (to == address(0)) revert InvalidAddress(to);
        id = proposalCount++;
        _proposals[id] = Proposal({to: to, epoch: _epoch, confirmations: 0, executed: false, value: value, data: data});
        emit Submitted(id, msg.sender);
    }

    function confirm(uint256 id) external onlyOwner pending(id) {
        if (hasConfirmed[id][msg.sender]) revert AlreadyConfirmed();
        hasConfirmed[id][msg.sender] = true;
        ++_proposals[id].confirmations;
        emit Confirmed(id, msg.sender);
    }

    function revoke(uint256 id) external onlyOwner pending(id) {
        if (!hasConfirmed[id][msg.sender]) revert NotConfirmed();
        hasConfirmed[id][msg.sender] = false;
        --_proposals[id].confirmations;
        emit Revoked(id, msg.sender);
    }

    function execute(uint256 id) external onlyOwner pending(id) {
        Proposal storage proposal = _proposals[id];
        if (proposal.confirmations < threshold) revert TooFewConfirmations();
        proposal.executed = true;
        (bool ok, bytes memory reason) = proposal.to.call{value: proposal.value}(proposal.data);
        if (!ok) revert CallFailed(reason);
        emit Executed(id);
    }

    function addOwner(address owner, uint256 newThreshold) external onlyWallet {
        _addOwner(owner);
        _setThreshold(newThreshold);
        ++_epoch;
    }

    function removeOwner(address owner, uint256 newThreshold) external onlyWallet {
        if (!isOwner[owner]) revert InvalidAddress(owner);
        isOwner[owner] = false;
        --ownerCount;
        emit OwnerRemoved(owner);
        _setThreshold(newThreshold);
        ++_epoch;
    }

    function isPending(uint256 id) public view returns (bool) {
        Proposal storage proposal = _proposals[id];
        return proposal.epoch == _epoch && !proposal.executed;
    }

    function confirmations(uint256 id) external view returns (uint256) {
        return _proposals[id].confirmations;
    }

    function getProposal(uint256 id) external view returns (Proposal memory) {
        return _proposals[id];
    }

    function _addOwner(address owner) private {
        if (owner == address(0) || isOwner[owner]) revert InvalidAddress(owner);
        isOwner[owner] = true;
        ++ownerCount;
        emit OwnerAdded(owner);
    }

    function _setThreshold(uint256 value) private {
        if (value == 0 || value > ownerCount) revert InvalidThreshold();
        threshold = value;
        emit ThresholdSet(value);
    }
}
