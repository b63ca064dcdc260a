// In a frame, MathLive looks for an on-screen keyboard in the top window, unless it finds this name
// taken as it loads. Its `sandboxed` policy then puts one here, which is never shown.
Object.assign(window, { mathVirtualKeyboard: undefined });
