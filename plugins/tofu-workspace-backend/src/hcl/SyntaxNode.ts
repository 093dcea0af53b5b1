import type { TreeCursor } from 'web-tree-sitter';

/** A node of the grammar's tree, copied out of WebAssembly memory. */
export interface SyntaxNode {
  type: string;
  start: number;
  end: number;
  children: SyntaxNode[];
}

// Every step of the cursor is a call into WebAssembly, so these are not entered.
const LEAF = /^(string_lit|bool_lit|variable_expr|get_attr|\w+_(start|end))$/;

/** Copies the tree under the cursor, without comments. */
export function copyTree(cursor: TreeCursor): SyntaxNode {
  const node: SyntaxNode = {
    type: cursor.nodeType,
    start: cursor.startIndex,
    end: cursor.endIndex,
    children: [],
  };
  if (!LEAF.test(node.type) && cursor.gotoFirstChild()) {
    do {
      const child = copyTree(cursor);
      if (child.type !== 'comment') {
        node.children.push(child);
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return node;
}

export function childrenOf(node: SyntaxNode, type: string): SyntaxNode[] {
  return node.children.filter(child => child.type === type);
}
