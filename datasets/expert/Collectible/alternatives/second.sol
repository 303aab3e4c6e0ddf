// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC721Receiver {
    function onERC721Received(address operator, address from, uint256 id, bytes calldata data)
        external
        returns (bytes4);
}

abstract contract ERC721 {
    mapping(address => mapping(address => bool)) public isApprovedForAll;
    mapping(uint256 => address) internal _owners;
    mapping(uint256 => address) private _approvals;
    mapping(address => uint256) private _balances;

    event Transfer(address indexed from, address indexed to, uint256 indexed id);
    event Approval(address indexed owner, address indexed approved, uint256 indexed id);
    event ApprovalForAll(address indexed owner, address indexed operator, bool approved);

    function supportsInterface(bytes4 id) external pure returns (bool) {
        return id == 0x01ffc9a7 || id == 0x80ac58cd;
    }

    function balanceOf(address owner) external view returns (uint256) {
        require(owner != address(0), "ZERO_ADDRESS");
        return _balances[owner];
    }

    function ownerOf(uint256 id) public view returns (address owner) {
        owner = _owners[id];
        require(owner != address(0), "NOT_MINTED");
    }

    function getApproved(uint256 id) external view returns (address) {
        ownerOf(id);
        return _approvals[id];
    }

    function approve(address to, uint256 id) external {
        address owner = ownerOf(id);
        require(msg.sender == owner || isApprovedForAll[owner][msg.sender], "NOT_AUTHORIZED");
        _approvals[id] = to;
        emit Approval(owner, to, id);
    }

    function setApprovalForAll(address operator, bool approved) external {
        require(operator != address(0), "ZERO_ADDRESS");
        isApprovedForAll[msg.sender][operator] = approved;
        emit ApprovalForAll(msg.sender, operator, approved);
    }

    function transferFrom(address from, address to, uint256 id) public {
        require(_authorize(id) == from, "WRONG_FROM");
        require(to != address(0), "ZERO_ADDRESS");
        _update(from, to, id);
    }

    function safeTransferFrom(address from, address to, uint256 id) external {
        safeTransferFrom(from, to, id, "");
    }

    function safeTransferFrom(address from, address to, uint256 id, bytes memory data) public {
        transferFrom(from, to, id);
        _notify(from, to, id, data);
    }

    function _authorize(uint256 id) internal view returns (address owner) {
        owner = ownerOf(id);
        require(
            msg.sender == owner || msg.sender == _approvals[id] || isApprovedForAll[owner][msg.sender],
            "NOT_AUTHORIZED"
        );
    }

    function _update(address from, address to, uint256 id) internal {
        unchecked {
            if (from != address(0)) _balances[from]--;
            if (to != address(0)) _balances[to]++;
        }
        _owners[id] = to;
        delete _approvals[id];
        emit Transfer(from, to, id);
    }

    function _notify(address from, address to, uint256 id, bytes memory data) internal {
        if (to.code.length == 0) return;
        bytes4 answer = IERC721Receiver(to).onERC721Received(msg.sender, from, id, data);
        require(answer == IERC721Receiver.onERC721Received.selector, "UNSAFE_RECIPIENT");
    }
}

contract Collectible is ERC721 {
    address public immutable minter = msg.sender;

    function mint(address to, uint256 id) external {
        require(msg.sender == minter, "NOT_MINTER");
        require(to != address(0), "ZERO_ADDRESS");
        require(!exists(id), "ALREADY_MINTED");
        _update(address(0), to, id);
        _notify(address(0), to, id, "");
    }

    function burn(uint256 id) external {
        _update(_authorize(id), address(0), id);
    }

    function exists(uint256 id) public view returns (bool) {
        return _owners[id] != address(0);
    }
}
