// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_af658e737477a89d973b6f7f(
    int n1,
    float s0,
    int n7,
    __global const float* restrict a2,
    int n8,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    int v5 = s0 > 0.0f;
    for (int i6 = 0; i6 < n7; i6 += 1) {
        int v9 = i6 * n8 + i3;
        float v10 = a2[v9];
        int v11 = v10 == 0.0f;
        int v12 = v11 & v5;
        float v13 = fabs(v10);
        float v14 = pow(v13, s0);
        float v15 = v12 ? 0.0f : v14;
        acc4 = acc4 + v15;
    }
    int v16 = acc4 == 0.0f;
    float v17 = 1.0f / s0;
    float v18 = pow(acc4, v17);
    float v19 = v16 ? 0.0f : v18;
    a0[i3] = acc4;
    a1[i3] = v19;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6a66ba4f5491fada080fd4ad(
    int n1,
    __global const float* restrict a1,
    float s0,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 == 0.0f;
    int v6 = !v5;
    float v7 = 1.0f / s0;
    int v8 = v7 == 0.0f;
    int v9 = !v8;
    int v10 = v6 & v9;
    float v11 = a2[i3];
    float v12 = v7 - 1.0f;
    float v13 = pow(v4, v12);
    float v14 = v7 * v13;
    float v15 = v11 * v14;
    float v16 = v10 ? v15 : 0.0f;
    a0[i3] = v16;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_4bd15e01b4f3e0f43f1a98ce(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    float s0,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    int v11 = v10 == 0.0f;
    int v12 = s0 > 0.0f;
    int v13 = v11 & v12;
    int v14 = !v13;
    int v15 = s0 == 0.0f;
    int v16 = !v15;
    int v17 = v14 & v16;
    float v18 = a2[v7];
    float v19 = fabs(v10);
    float v20 = s0 - 1.0f;
    float v21 = pow(v19, v20);
    float v22 = s0 * v21;
    float v23 = v18 * v22;
    float v24 = (v10 > (float)0) ? (float)1 : (v10 < (float)0) ? (float)(-1) : (float)0;
    float v25 = v23 * v24;
    float v26 = v17 ? v25 : 0.0f;
    a0[v9] = v26;
}
