// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address account) external view returns (uint256);
    function transfer(address to, uint256 amount) external returns (bool);
}

library MerkleProof {
    function rootOf(bytes32[] calldata proof, bytes32 leaf) internal pure returns (bytes32 node) {
        node = leaf;
        for (uint256 i; i < proof.length; ++i) {
            bytes32 sibling = proof[i];
            assembly ("memory-safe") {
                let offset := shl(5, gt(node, sibling))
                mstore(offset, node)
                mstore(xor(offset, 32), sibling)
                node := keccak256(0, 64)
            }
        }
    }
}

contract MerkleAirdrop {
    IERC20 public immutable token;
    bytes32 public immutable root;
    uint256 public immutable deadline;
    address public immutable owner;

    mapping(uint256 word => uint256 bits) private _claimed;

    event Claimed(uint256 indexed index, address indexed account, uint256 amount);
    event Swept(address indexed to, uint256 amount);

    error InvalidArgument();
    error ClaimsClosed();
    error ClaimsStillOpen();
    error AlreadyClaimed(uint256 index);
    error InvalidProof();
    error NotOwner();
    error TransferFailed();

    constructor(address token_, bytes32 root_, uint256 deadline_) {
        if (token_.code.length == 0 || root_ == 0 || deadline_ <= block.timestamp) revert InvalidArgument();
        token = IERC20(token_);
        root = root_;
        deadline = deadline_;
        owner = msg.sender;
    }

    function claim(uint256 index, address account, uint256 amount, bytes32[] calldata proof) external {
        if (block.timestamp > deadline) revert ClaimsClosed();
        if (isClaimed(index)) revert AlreadyClaimed(index);
        bytes32 leaf = keccak256(bytes.concat(keccak256(abi.encode(index, account, amount))));
        if (MerkleProof.rootOf(proof, leaf) != root) revert InvalidProof();

        _claimed[index >> 8] |= 1 << (index & 0xff);
        emit Claimed(index, account, amount);
        _pay(account, amount);
    }

    function sweep(address to) external {
        if (msg.sender != owner) revert NotOwner();
        if (to == address(0)) revert InvalidArgument();
        if (block.timestamp <= deadline) revert ClaimsStillOpen();
        uint256 amount = token.balanceOf(address(this));
        emit Swept(to, amount);
        _pay(to, amount);
    }

    function isClaimed(uint256 index) public view returns (bool) {
        return (_claimed[index >> 8] >> (index & 0xff)) & 1 == 1;
    }

    function _pay(address to, uint256 amount) private {
        (bool ok, bytes memory result) = address(token).call(abi.encodeCall(IERC20.transfer, (to, amount)));
        if (!ok || (result.length != 0 && !abi.decode(result, (bool)))) revert TransferFailed();
    }
}
