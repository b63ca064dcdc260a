import { useBoxes } from '../../canvas/use-boxes.ts';
import type { NodeRef } from '../../host/marked-nodes.ts';
import './library.css';

/** Tells a previewed entry from what is really on the page. */
export default function PreviewFrame({ target }: { target: NodeRef }) {
  return useBoxes(target).map((box, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the boxes of one node differ only in their order
    <div key={index} className="library-preview" style={box}>
      <span className="small">Preview, not saved</span>
    </div>
  ));
}
