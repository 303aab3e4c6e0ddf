// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

interface IERC721Receiver {
    function onERC721Received(address operator, address from, uint256 id, bytes calldata data)
        external
        returns (bytes4);
}

contract Collectible {
    struct Token {
        address owner;
        address approved;
    }

    bytes4 private constant ERC165_ID = 0x01ffc9a7;
    bytes4 private constant ERC721_ID = 0x80ac58cd;

    mapping(address => mapping(address => bool)) public isApprovedForAll;

    address private immutable minter;
    mapping(uint256 => Token) private tokens;
    mapping(address => uint256) private balances;

    event Transfer(address indexed from, address indexed to, uint256 indexed id);
    event Approval(address indexed owner, address indexed approved, uint256 indexed id);
    event ApprovalForAll(address indexed owner, address indexed operator, bool approved);

    error Unauthorized();
    error ZeroAddress();
    error NoSuchToken();
    error TokenExists();
    error WrongOwner();
    error TokenRefused();

    constructor() {
        minter = msg.sender;
    }

    function mint(address to, uint256 id) external {
        if (msg.sender != minter) revert Unauthorized();
        if (to == address(0)) revert ZeroAddress();
        if (tokens[id].owner != address(0)) revert TokenExists();
        _move(address(0), to, id);
        _notify(address(0), to, id, "");
    }

    function burn(uint256 id) external {
        _move(_authorize(id), address(0), id);
    }

    function approve(address to, uint256 id) external {
        address owner = ownerOf(id);
        if (!_actsFor(owner)) revert Unauthorized();
        tokens[id].approved = to;
        emit Approval(owner, to, id);
    }

    function setApprovalForAll(address operator, bool approved) external {
        if (operator == address(0)) revert ZeroAddress();
        isApprovedForAll[msg.sender][operator] = approved;
        emit ApprovalForAll(msg.sender, operator, approved);
    }

    function safeTransferFrom(address from, address to, uint256 id) external {
        safeTransferFrom(from, to, id, "");
    }

    function safeTransferFrom(address from, address to, uint256 id, bytes memory data) public {
        transferFrom(from, to, id);
        _notify(from, to, id, data);
    }

    function transferFrom(address from, address to, uint256 id) public {
        if (_authorize(id) != from) revert WrongOwner();
        if (to == address(0)) revert ZeroAddress();
        _move(from, to, id);
    }

    function balanceOf(address owner) external view returns (uint256) {
        if (owner == address(0)) revert ZeroAddress();
        return balances[owner];
    }

    function ownerOf(uint256 id) public view returns (address) {
        return _token(id).owner;
    }

    function getApproved(uint256 id) external view returns (address) {
        return _token(id).approved;
    }

    function supportsInterface(bytes4 id) external pure returns (bool) {
        return id == ERC165_ID || id == ERC721_ID;
    }

    function _move(address from, address to, uint256 id) private {
        if (from != address(0)) balances[from]--;
        if (to != address(0)) balances[to]++;
        tokens[id] = Token({owner: to, approved: address(0)});
        emit Transfer(from, to, id);
    }

    function _notify(address from, address to, uint256 id, bytes memory data) private {
        if (to.code.length == 0) return;
        bytes4 answer = IERC721Receiver(to).onERC721Received(msg.sender, from, id, data);
        if (answer != IERC721Receiver.onERC721Received.selector) revert TokenRefused();
    }

    function _token(uint256 id) private view returns (Token storage token) {
        token = tokens[id];
        if (token.owner == address(0)) revert NoSuchToken();
    }

    function _authorize(uint256 id) private view returns (address owner) {
        owner = ownerOf(id);
        if (!_actsFor(owner) && msg.sender != tokens[id].approved) revert Unauthorized();
    }

    function _actsFor(address owner) private view returns (bool) {
        return msg.sender == owner || isApprovedForAll[owner][msg.sender];
    }
}
