// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address account) external view returns (uint256);
    function transfer(address to, uint256 amount) external returns (bool);
}

contract MerkleAirdrop {
    address private immutable token;
    address private immutable owner;
    bytes32 private immutable root;
    uint256 private immutable deadline;

    mapping(uint256 => bool) public isClaimed;
    bool private entered;

    event Claimed(uint256 indexed index, address indexed account, uint256 amount);
    event Swept(address indexed to, uint256 amount);

    error InvalidSetup();
    error InvalidProof();
    error AlreadyClaimed();
    error ClaimsClosed();
    error ClaimsOpen();
    error NotOwner();
    error ZeroRecipient();
    error Reentered();
    error TransferFailed();

    modifier nonReentrant() {
        if (entered) revert Reentered();
        entered = true;
        _;
        entered = false;
    }

    constructor(address token_, bytes32 root_, uint256 deadline_) {
        if (token_.code.length == 0 || root_ == bytes32(0) || deadline_ <= block.timestamp) {
            revert InvalidSetup();
        }
        token = token_;
        owner = msg.sender;
        root = root_;
        deadline = deadline_;
    }

    function claim(uint256 index, address account, uint256 amount, bytes32[] calldata proof)
        external
        nonReentrant
    {
        if (block.timestamp > deadline) revert ClaimsClosed();
        if (isClaimed[index]) revert AlreadyClaimed();

        bytes32 node = keccak256(bytes.concat(keccak256(abi.encode(index, account, amount))));
        for (uint256 i = 0; i < proof.length; i++) {
            node = _parent(node, proof[i]);
        }
        if (node != root) revert InvalidProof();

        isClaimed[index] = true;
        emit Claimed(index, account, amount);
        _pay(account, amount);
    }

    function sweep(address to) external nonReentrant {
        if (msg.sender != owner) revert NotOwner();
        if (to == address(0)) revert ZeroRecipient();
        if (block.timestamp <= deadline) revert ClaimsOpen();
        uint256 amount = IERC20(token).balanceOf(address(this));
        emit Swept(to, amount);
        _pay(to, amount);
    }

    function _pay(address to, uint256 amount) private {
        (bool ok, bytes memory result) = token.call(abi.encodeCall(IERC20.transfer, (to, amount)));
        if (!ok || (result.length != 0 && !abi.decode(result, (bool)))) revert TransferFailed();
    }

    function _parent(bytes32 a, bytes32 b) private pure returns (bytes32) {
        return keccak256(a < b ? bytes.concat(a, b) : bytes.concat(b, a));
    }
}
