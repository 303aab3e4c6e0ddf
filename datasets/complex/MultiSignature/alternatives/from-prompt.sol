// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract MultiSignature {
    struct Proposal {
        address to;
        bool executed;
        uint256 value;
        bytes data;
    }

    mapping(address => bool) public isOwner;
    uint256 public ownerCount;
    uint256 public threshold;
    mapping(uint256 => uint256) public confirmations;
    mapping(uint256 => mapping(address => bool)) public hasConfirmed;

    Proposal[] private proposals;
    // Lower ids predate the last change of owners, so none of them is pending.
    uint256 private firstValidId;
    bool private executing;

    event Submitted(uint256 indexed id, address indexed owner);
    event Confirmed(uint256 indexed id, address indexed owner);
    event Revoked(uint256 indexed id, address indexed owner);
    event Executed(uint256 indexed id);

    error NotOwner();
    error NotWallet();
    error NotPending();
    error ZeroAddress();
    error AlreadyOwner();
    error InvalidThreshold();
    error AlreadyConfirmed();
    error NotConfirmed();
    error TooFewConfirmations();
    error CallFailed();
    error Reentered();

    modifier onlyOwner() {
        if (!isOwner[msg.sender]) revert NotOwner();
        _;
    }

    modifier onlyWallet() {
        if (msg.sender != address(this)) revert NotWallet();
        _;
    }

    modifier pending(uint256 id) {
        if (!isPending(id)) revert NotPending();
        _;
    }

    modifier nonReentrant() {
        if (executing) revert Reentered();
        executing = true;
        _;
        executing = false;
    }

    constructor(address[] memory owners, uint256 threshold_) {
        for (uint256 i = 0; i < owners.length; i++) _addOwner(owners[i]);
        _reconfigure(threshold_);
    }

    receive() external payable {}

    function submit(address to, uint256 value, bytes calldata data) external onlyOwner {
        if (to == address(0)) revert ZeroAddress();
        proposals.push(Proposal({to: to, executed: false, value: value, data: data}));
        emit Submitted(proposals.length - 1, msg.sender);
    }

    function confirm(uint256 id) external onlyOwner pending(id) {
        if (hasConfirmed[id][msg.sender]) revert AlreadyConfirmed();
        hasConfirmed[id][msg.sender] = true;
        confirmations[id]++;
        emit Confirmed(id, msg.sender);
    }

    function revoke(uint256 id) external onlyOwner pending(id) {
        if (!hasConfirmed[id][msg.sender]) revert NotConfirmed();
        hasConfirmed[id][msg.sender] = false;
        confirmations[id]--;
        emit Revoked(id, msg.sender);
    }

    function execute(uint256 id) external onlyOwner pending(id) nonReentrant {
        if (confirmations[id] < threshold) revert TooFewConfirmations();
        Proposal storage proposal = proposals[id];
        proposal.executed = true;
        (bool success, ) = proposal.to.call{value: proposal.value}(proposal.data);
        if (!success) revert CallFailed();
        emit Executed(id);
    }

    function addOwner(address owner, uint256 newThreshold) external onlyWallet {
        _addOwner(owner);
        _reconfigure(newThreshold);
    }

    function removeOwner(address owner, uint256 newThreshold) external onlyWallet {
        if (!isOwner[owner]) revert NotOwner();
        isOwner[owner] = false;
        ownerCount--;
        _reconfigure(newThreshold);
    }

    function proposalCount() external view returns (uint256) {
        return proposals.length;
    }

    function isPending(uint256 id) public view returns (bool) {
        return id >= firstValidId && id < proposals.length && !proposals[id].executed;
    }

    function _addOwner(address owner) private {
        if (owner == address(0)) revert ZeroAddress();
        if (isOwner[owner]) revert AlreadyOwner();
        isOwner[owner] = true;
        ownerCount++;
    }

    function _reconfigure(uint256 newThreshold) private {
        if (newThreshold == 0 || newThreshold > ownerCount) revert InvalidThreshold();
        threshold = newThreshold;
        firstValidId = proposals.length;
    }
}
