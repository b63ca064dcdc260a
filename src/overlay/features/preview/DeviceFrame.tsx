import { useAtomValue, useSetAtom } from 'jotai';
import { ShieldBan } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import { FRAME_LINK } from '../../host/frame.ts';
import { hostContextAtom } from '../../state/host.ts';
import { docksAtom } from '../../state/panels.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty, Notice } from '../../ui/feedback.tsx';
import { type Device, deviceAtom } from './device.ts';
import { useFramedPage } from './use-framed-page.ts';
import './device-frame.css';

/** The host's page in a frame of a device's width, so that its media queries are the real ones. */
export default function DeviceFrame({ device }: { device: Device }) {
  const { left, right } = useAtomValue(docksAtom);
  const { url } = useAtomValue(hostContextAtom);
  return (
    <div className="device-stage" style={{ left: left.width, right: right.width }}>
      {/* A new frame for each address, since navigating one would add to the host's history. */}
      <Frame key={url} device={device} />
    </div>
  );
}

function Frame({ device: { name, width } }: { device: Device }) {
  const setDevice = useSetAtom(deviceAtom);
  const [address] = useState(location.href);
  const { frame, status } = useFramedPage();
  const { room, size } = useRoom();
  const scale = Math.min(1, size.width / width || 1);

  if (status === 'forbidden') {
    return (
      <Empty
        icon={ShieldBan}
        message="This app forbids being framed, so other widths cannot be shown. Its developers can allow frames from its own origin."
      >
        <Button onClick={() => setDevice(undefined)}>Back to the page</Button>
      </Empty>
    );
  }
  return (
    <>
      <p className="muted small">
        {name}, {width} px{scale < 1 && `, shown at ${Math.round(scale * 100)}%`}
      </p>
      {status === 'unlinked' && (
        <Notice tone="warning">
          This app gives the editor no adapter, so the frame shows the saved page.
        </Notice>
      )}
      <div ref={room} className="device-room">
        <iframe
          ref={frame}
          title={`The page at ${name.toLowerCase()} width`}
          src={address}
          {...{ [FRAME_LINK]: '' }}
          style={{ width, height: size.height / scale, scale }}
        />
      </div>
    </>
  );
}

function useRoom() {
  const room = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, []);
  return { room, size };
}
