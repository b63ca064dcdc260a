import { useAtomValue } from 'jotai';
import { Lazy } from '../../ui/Lazy.tsx';
import { deviceAtom } from './device.ts';

const load = () => import('./DeviceFrame.tsx');

export function FrameLayer() {
  const device = useAtomValue(deviceAtom);
  return device && <Lazy unseen load={load} props={{ device }} />;
}
