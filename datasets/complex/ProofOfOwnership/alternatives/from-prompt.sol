// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract ProofOfOwnership {
    struct Checkpoint {
        address owner;
        uint96 blockNumber;
    }

    mapping(bytes32 => address) public offeredTo;

    mapping(bytes32 => Checkpoint[]) private checkpoints;
    mapping(address => bytes32[]) private documents;
    mapping(bytes32 => uint256) private positions;

    event Offered(bytes32 indexed hash, address indexed to);
    event Transferred(bytes32 indexed hash, address indexed from, address indexed to);

    error ZeroHash();
    error AlreadyRegistered();
    error NotOwner();
    error OfferToSelf();
    error NotOffered();
    error BlockNotFinished();

    modifier onlyOwner(bytes32 hash) {
        if (msg.sender != ownerOf(hash)) revert NotOwner();
        _;
    }

    function register(bytes32 hash) external {
        if (hash == bytes32(0)) revert ZeroHash();
        if (checkpoints[hash].length != 0) revert AlreadyRegistered();
        _transfer(hash, msg.sender);
    }

    function offer(bytes32 hash, address to) external onlyOwner(hash) {
        if (to == msg.sender) revert OfferToSelf();
        offeredTo[hash] = to;
        emit Offered(hash, to);
    }

    function accept(bytes32 hash) external {
        if (msg.sender != offeredTo[hash]) revert NotOffered();
        _transfer(hash, msg.sender);
    }

    function renounce(bytes32 hash) external onlyOwner(hash) {
        _transfer(hash, address(0));
    }

    function registeredAt(bytes32 hash) external view returns (uint256) {
        Checkpoint[] storage list = checkpoints[hash];
        return list.length == 0 ? 0 : list[0].blockNumber;
    }

    function ownerAt(bytes32 hash, uint256 blockNumber) external view returns (address) {
        if (blockNumber >= block.number) revert BlockNotFinished();
        Checkpoint[] storage list = checkpoints[hash];
        // Find the first checkpoint after blockNumber.
        uint256 low = 0;
        uint256 high = list.length;
        while (low < high) {
            uint256 middle = (low + high) / 2;
            if (list[middle].blockNumber > blockNumber) high = middle;
            else low = middle + 1;
        }
        return low == 0 ? address(0) : list[low - 1].owner;
    }

    function documentsOf(address owner) external view returns (bytes32[] memory) {
        return documents[owner];
    }

    function ownerOf(bytes32 hash) public view returns (address) {
        Checkpoint[] storage list = checkpoints[hash];
        return list.length == 0 ? address(0) : list[list.length - 1].owner;
    }

    function _transfer(bytes32 hash, address to) private {
        address from = ownerOf(hash);
        if (from != address(0)) _unlist(documents[from], hash);
        if (to != address(0)) {
            positions[hash] = documents[to].length;
            documents[to].push(hash);
        }
        delete offeredTo[hash];
        checkpoints[hash].push(Checkpoint(to, uint96(block.number)));
        emit Transferred(hash, from, to);
    }

    function _unlist(bytes32[] storage list, bytes32 hash) private {
        bytes32 moved = list[list.length - 1];
        list[positions[hash]] = moved;
        positions[moved] = positions[hash];
        list.pop();
        delete positions[hash];
    }
}
