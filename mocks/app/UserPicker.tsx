import { currentUser, switchUser } from './session.ts';
import { DEMO_USERS } from './users.ts';

export function UserPicker() {
  return (
    <aside className="user-picker" aria-label="Demo">
      <span>
        {currentUser
          ? 'Ctrl+Shift+E switches the editor.'
          : 'A demo site. Choose a member of staff to edit it.'}
      </span>
      <label>
        View as{' '}
        <select value={currentUser ?? 'pupil'} onChange={(event) => switchUser(event.target.value)}>
          <option value="pupil">pupil</option>
          {Object.entries(DEMO_USERS).map(([user, { can }]) => (
            <option key={user} value={user}>
              {user} ({can})
            </option>
          ))}
        </select>
      </label>
    </aside>
  );
}
